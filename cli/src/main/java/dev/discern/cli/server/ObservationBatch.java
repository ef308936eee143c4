package dev.discern.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.discern.engine.BadInputException;
import dev.discern.engine.track.Observation;
import dev.discern.formats.events.ObservationParser;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** Observations as the body of one request, with the line of the user's input that each came from. */
final class ObservationBatch {
    private static final int FULL_BYTES = 1 << 20;

    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private final LongArrayList lines = new LongArrayList();

    void add(byte[] bytes, int offset, int length, long line) {
        // An element of a JSON array may span lines.
        byte[] record = Arrays.copyOfRange(bytes, offset, offset + length + 1);
        for (int i = 0; i < length; i++) {
            record[i] = record[i] == '\n' || record[i] == '\r' ? (byte) ' ' : record[i];
        }
        record[length] = '\n';
        body.writeBytes(record);
        lines.add(line);
    }

    int size() {
        return lines.size();
    }

    boolean isFull() {
        return body.size() >= FULL_BYTES;
    }

    byte[] body() {
        return body.toByteArray();
    }

    /** The input's line for a line of the body; both count from 1. */
    long sourceLine(int line) {
        return lines.getLong(line - 1);
    }

    /** Whether a second copy would change nothing, which takes a {@code seq} on every observation. */
    boolean canRepeat() {
        ObservationParser parser = new ObservationParser();
        return body.toString(UTF_8).lines().map(line -> line.getBytes(UTF_8)).allMatch(record -> {
            try {
                return parser.parse(record, 0, record.length).seq() != Observation.NO_SEQ;
            } catch (BadInputException rejectedEitherWay) {
                return true;
            }
        });
    }
}
