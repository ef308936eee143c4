package dev.discern.engine.evaluation;

import dev.discern.engine.BadInputException;

/** Rows as they were read, at 16 bytes each, in chunks so that growing copies nothing. */
final class RawRows {
    static final int MAX_ROWS = 200_000_000;
    static final int MAX_TRACKS = 30_000_000;
    static final int MAX_STATES = 4_000_000;
    static final int MAX_ACTIONS = 65_000;

    private static final int CHUNK_BITS = 14;
    private static final int IN_CHUNK = (1 << CHUNK_BITS) - 1;
    private static final int TRACK_SHIFT = 39;
    private static final int STATE_SHIFT = 17;
    /** Makes room for the markers below 0. */
    private static final int BIAS = 2;

    private final long[][] chunks = new long[(MAX_ROWS >>> CHUNK_BITS) + 1][];
    private long[] last = new long[0];
    private int size;

    void add(int track, long order, int action, int state, boolean end) {
        if (size == MAX_ROWS || track >= MAX_TRACKS || state >= MAX_STATES || action >= MAX_ACTIONS) {
            throw new BadInputException(
                    "the log is past a limit: 200 million rows, 30 million tracks, 4 million states or 65,000 actions");
        }
        int at = 2 * (size++ & IN_CHUNK);
        if (at == 0) {
            last = new long[2 << CHUNK_BITS];
            chunks[size >>> CHUNK_BITS] = last;
        }
        last[at] = (long) track << TRACK_SHIFT
                | ((long) state + BIAS) << STATE_SHIFT
                | ((long) action + BIAS) << 1
                | (end ? 1 : 0);
        last[at + 1] = order;
    }

    int size() {
        return size;
    }

    long order(int row) {
        return chunks[row >>> CHUNK_BITS][2 * (row & IN_CHUNK) + 1];
    }

    /** All of a row but its order. */
    long content(int row) {
        return chunks[row >>> CHUNK_BITS][2 * (row & IN_CHUNK)];
    }

    static int track(long content) {
        return (int) (content >>> TRACK_SHIFT);
    }

    static int state(long content) {
        return (int) ((content & ((1L << TRACK_SHIFT) - 1)) >>> STATE_SHIFT) - BIAS;
    }

    static int action(long content) {
        return (int) ((content & ((1L << STATE_SHIFT) - 1)) >>> 1) - BIAS;
    }

    static boolean ends(long content) {
        return (content & 1) != 0;
    }
}
