package dev.discern.formats;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.engine.model.Model;
import dev.discern.formats.events.Columns;
import dev.discern.formats.events.ObservationParser;
import dev.discern.formats.events.ObservationRecords;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.job.JobKind;
import dev.discern.formats.learning.SiteFile;
import dev.discern.formats.policy.Checker;
import dev.discern.formats.policy.Policies;
import dev.discern.formats.policy.PolicyOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOConsumer;

/** Gives the same bytes to every reader of users' files. Each must read them or refuse them as bad input. */
public final class FuzzTarget {
    private static final Source RIVER = Source.of("river.csv", """
            state,action,next,probability
            bank,wait,bank,1
            bank,swim,shore,0.6
            bank,swim,river,0.4
            """);
    private static final Source CHOICES =
            Source.of("choices.tra", "3 4 5\n0 0 1 0.5\n0 0 2 0.5\n0 1 0 1\n1 0 1 1\n2 0 2 1\n");
    private static final String TO_SHORE = "'target':['shore'],'timeLimit':1";
    private static final String TO_ONE = "'target':['1'],'timeLimit':1";

    private static final List<IOConsumer<Source>> READERS = List.of(
            FuzzTarget::model,
            FuzzTarget::observations,
            SiteFile::read,
            log -> run(JobKind.LEARN, Map.of("log", log), ""),
            policy -> reach(RIVER, "policy", policy, TO_SHORE),
            policy -> reach(RIVER, "policy", policy, TO_SHORE + ",'horizon':3"),
            rewards -> reach(RIVER, "rewards", rewards, TO_SHORE + ",'objective':'reward'"),
            labels -> reach(CHOICES, "labels", labels, TO_ONE),
            states -> reach(CHOICES, "states", states, TO_ONE),
            rewards -> reach(CHOICES, "stateRewards", rewards, TO_ONE + ",'objective':'reward'"),
            rewards -> reach(CHOICES, "transitionRewards", rewards, TO_ONE + ",'objective':'reward'"));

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
            ObservationRecords.read(in, Columns.USUAL, "monitor", new ObservationRecords.Sink() {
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

    private static void reach(Source model, String role, Source input, String options) throws IOException {
        run(JobKind.REACH, Map.of(Inputs.MODEL, model, role, input), options);
    }

    /** The options are JSON fields, in single quotes. */
    private static void run(JobKind kind, Map<String, Source> inputs, String options) throws IOException {
        JsonNode json = Json.mapper().readTree("{" + options.replace('\'', '"') + "}");
        kind.work().run(new Inputs(inputs), json, Progress.NONE);
    }

    private static void requireReason(String message) {
        if (message.isBlank()) {
            throw new AssertionError("a refusal gave no reason");
        }
    }
}
