package dev.discern.formats.explicit;

import dev.discern.engine.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into runs of whole lines. Each ends in a line feed, so that scanning it needs no other check. */
final class Chunks {
    private static final int SIZE = 1 << 20;

    private final InputStream in;
    private final Deque<Chunk> returned = new ArrayDeque<>();
    private final Deque<byte[]> spare = new ArrayDeque<>();
    private byte[] unfinished = {};
    private boolean started;
    /** Whether the file ends its lines with carriage returns alone. */
    private boolean returnsOnly;

    Chunks(InputStream in) {
        this.in = in;
    }

    /** The next run, or null at the end. */
    @Nullable
    Chunk next() throws IOException {
        if (!returned.isEmpty()) {
            return returned.pop();
        }
        byte[] bytes = spare.isEmpty() ? new byte[SIZE + 1] : spare.pop();
        System.arraycopy(unfinished, 0, bytes, 0, unfinished.length);
        int filled = unfinished.length + in.readNBytes(bytes, unfinished.length, SIZE - unfinished.length);
        if (filled == 0) {
            return null;
        }
        if (!started) {
            returnsOnly = IntStream.range(0, filled).noneMatch(i -> bytes[i] == '\n');
        }
        started = true;
        for (int i = 0; returnsOnly && i < filled; i++) {
            bytes[i] = bytes[i] == '\r' ? (byte) '\n' : bytes[i];
        }
        if (filled < SIZE && bytes[filled - 1] != '\n') {
            bytes[filled++] = '\n';
        }
        int end = filled;
        while (end > 0 && bytes[end - 1] != '\n') {
            end--;
        }
        if (end == 0) {
            throw new BadInputException("a line is longer than the limit of 1 MiB");
        }
        unfinished = Arrays.copyOfRange(bytes, end, filled);
        return new Chunk(bytes, 0, end);
    }

    /** Makes a run the next one again. */
    void unread(Chunk chunk) {
        returned.push(chunk);
    }

    /** Takes back the memory of a run that has been read. */
    void recycle(Chunk chunk) {
        spare.push(chunk.bytes());
    }
}
