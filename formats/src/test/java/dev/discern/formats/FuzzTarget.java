package dev.discern.formats;

import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.engine.model.Model;
import dev.discern.formats.events.ObservationParser;
import dev.discern.formats.events.ObservationRecords;
import dev.discern.formats.policy.Checker;
import dev.discern.formats.policy.Policies;
import dev.discern.formats.policy.PolicyOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;

/** Gives the same bytes to every reader of users' files. Each must read them or refuse them as bad input. */
public final class FuzzTarget {
    private static final List<IOConsumer<Source>> READERS = List.of(FuzzTarget::model, FuzzTarget::observations);

    private FuzzTarget() {}

    /** Jazzer's entry. */
    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        for (IOConsumer<Source> reader : READERS) {
            try {
                reader.accept(new Source("input", () -> new ByteArrayInputStream(bytes)));
            } catch (BadInputException refusal) {
                requireReason(refusal.getMessage());
            }
        }
    }

    private static void model(Source source) throws IOException {
        Model model = Policies.model(source, PolicyOptions.NONE);
        new Checker(model, Progress.NONE).check();
    }

    private static void observations(Source source) throws IOException {
        ObservationParser parser = new ObservationParser();
        source.read(in -> {
            ObservationRecords.read(in, "monitor", new ObservationRecords.Sink() {
                @Override
                public void record(byte[] bytes, int offset, int length, long line) {
                    parser.parse(bytes, offset, length);
                }

                @Override
                public void unreadable(String reason, long line) {
                    requireReason(reason);
                }
            });
            return in;
        });
    }

    private static void requireReason(String message) {
        if (message.isBlank()) {
            throw new AssertionError("a refusal gave no reason");
        }
    }
}
