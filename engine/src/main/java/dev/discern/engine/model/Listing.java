package dev.discern.engine.model;

/**
 * Transitions as a file lists them, in any order. Neighbouring lines with the same candidate, state and action form a
 * run, which holds those three once.
 */
final class Listing {
    /** In place of a candidate: all that have no row of their own. */
    static final int EVERYONE = CandidateSet.CAPACITY;

    static final int CANDIDATE_BITS = 9;

    /** Four for each run: state, action and candidate, first entry, first line. */
    private final IntChunks runs = new IntChunks();
    /** Three for each entry: the next state, and the halves of the probability. */
    private final IntChunks entries = new IntChunks();

    private int lastState = -1;
    private int lastKey = -1;
    private long lastLine;

    void add(int candidate, int state, int action, int next, double probability, long line) {
        int key = action << CANDIDATE_BITS | candidate;
        if (state != lastState || key != lastKey || (line != 0 && line != lastLine + 1)) {
            runs.add(state);
            runs.add(key);
            runs.add(entryCount());
            runs.add((int) line);
            lastState = state;
            lastKey = key;
        }
        lastLine = line;
        long bits = Double.doubleToRawLongBits(probability);
        entries.add(next);
        entries.add((int) (bits >>> 32));
        entries.add((int) bits);
    }

    int runCount() {
        return runs.size() / 4;
    }

    int entryCount() {
        return entries.size() / 3;
    }

    int state(int run) {
        return runs.get(4 * run);
    }

    /** Orders a state's runs by action, then candidate. */
    int key(int run) {
        return runs.get(4 * run + 1);
    }

    int action(int run) {
        return key(run) >>> CANDIDATE_BITS;
    }

    int candidate(int run) {
        return key(run) & ((1 << CANDIDATE_BITS) - 1);
    }

    int firstEntry(int run) {
        return run == runCount() ? entryCount() : runs.get(4 * run + 2);
    }

    long line(int run, int entry) {
        long first = Integer.toUnsignedLong(runs.get(4 * run + 3));
        return first == 0 ? 0 : first + entry - firstEntry(run);
    }

    int next(int entry) {
        return entries.get(3 * entry);
    }

    double probability(int entry) {
        return Double.longBitsToDouble(
                (long) entries.get(3 * entry + 1) << 32 | Integer.toUnsignedLong(entries.get(3 * entry + 2)));
    }
}
