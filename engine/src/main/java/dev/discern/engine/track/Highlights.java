package dev.discern.engine.track;

import java.util.function.IntToDoubleFunction;

/**
 * The three observations that spoke most for the leading group, and the three that spoke most against it, which are
 * its rivals' case should the lead change. Of equal ones the later is kept. For two groups nothing heavier is lost.
 */
final class Highlights {
    static final int SHOWN = 3;

    private static final int KEPT = 2 * SHOWN;

    /** Heaviest for the leader first: the seq; then the ratio's bits above the event. */
    private final long[] entries = new long[2 * KEPT];

    private int size;
    private int leader;

    /** An event is an edge of the model, or this for a track that ended in a state. It is its own inverse. */
    static int ending(int state) {
        return -1 - state;
    }

    int size() {
        return size;
    }

    int leader() {
        return leader;
    }

    long seq(int index) {
        return entries[2 * index];
    }

    int event(int index) {
        return (int) entries[2 * index + 1];
    }

    float ratio(int index) {
        return Float.intBitsToFloat((int) (entries[2 * index + 1] >>> 32));
    }

    void offer(long seq, int event, float ratio) {
        int free;
        if (size < KEPT) {
            free = size++;
        } else if (ratio >= ratio(SHOWN - 1)) {
            free = SHOWN - 1;
        } else if (ratio <= ratio(SHOWN)) {
            free = SHOWN;
        } else {
            return;
        }
        // Among equals the later goes further from the middle, which is where entries drop out.
        for (; free > 0 && (ratio > ratio(free - 1) || (ratio >= 1 && ratio == ratio(free - 1))); free--) {
            move(free - 1, free);
        }
        for (; free < size - 1 && (ratio < ratio(free + 1) || (ratio < 1 && ratio == ratio(free + 1))); free++) {
            move(free + 1, free);
        }
        put(free, seq, event, ratio);
    }

    /** Ranks the entries afresh for another leader. */
    void follow(int newLeader, IntToDoubleFunction ratioOfEvent) {
        leader = newLeader;
        int count = size;
        size = 0;
        for (int index = 0; index < count; index++) {
            offer(seq(index), event(index), (float) ratioOfEvent.applyAsDouble(event(index)));
        }
    }

    private void move(int from, int to) {
        entries[2 * to] = entries[2 * from];
        entries[2 * to + 1] = entries[2 * from + 1];
    }

    private void put(int index, long seq, int event, float ratio) {
        entries[2 * index] = seq;
        entries[2 * index + 1] = (long) Float.floatToRawIntBits(ratio) << 32 | Integer.toUnsignedLong(event);
    }

    void save(Memory.Out out, long lastSeq) {
        out.whole(leader);
        out.whole(size);
        for (int index = 0; index < size; index++) {
            out.whole(lastSeq - seq(index));
            out.whole(event(index));
            out.single(ratio(index));
        }
    }

    static Highlights load(Memory.In in, long lastSeq) {
        Highlights highlights = new Highlights();
        highlights.leader = (int) in.whole();
        highlights.size = (int) in.whole();
        for (int index = 0; index < highlights.size; index++) {
            highlights.put(index, lastSeq - in.whole(), (int) in.whole(), in.single());
        }
        return highlights;
    }
}
