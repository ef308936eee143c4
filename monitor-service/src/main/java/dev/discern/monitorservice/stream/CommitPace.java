package dev.discern.monitorservice.stream;

/**
 * Decides when a stream thread commits ahead of its interval. Steps are readable only once committed, so a thread that
 * has run out of records commits at once; one with a backlog would only fall further behind by it.
 */
final class CommitPace {
    static final long TICK_MILLIS = 10;

    /** A commit covers all the tasks of a thread. */
    private static final ThreadLocal<CommitPace> OF_THREAD = ThreadLocal.withInitial(CommitPace::new);

    private static final long SHORTEST_MILLIS = 12;
    private static final long BACKLOG = 2_000;

    private long lastCommit;
    private boolean pending;
    private boolean behind;
    private int unprocessed;

    static CommitPace ofThisThread() {
        return OF_THREAD.get();
    }

    /** The thread has taken some records, and Kafka has {@code lag} more. */
    void polled(int records, long lag) {
        unprocessed = records;
        behind = lag > BACKLOG;
    }

    void processed() {
        unprocessed--;
    }

    void wrote() {
        pending = true;
    }

    /** If so, the caller must commit. */
    boolean isDue(long now) {
        if (unprocessed > 0 || behind || !pending || Math.abs(now - lastCommit) < SHORTEST_MILLIS) {
            return false;
        }
        pending = false;
        lastCommit = now;
        return true;
    }
}
