package dev.discern.monitorservice.stream;

/**
 * Decides when a stream thread commits ahead of its interval. Steps are readable only once committed, so a thread with
 * time to spare commits at once; one that is flooded would only fall further behind by it.
 */
final class CommitPace {
    static final long TICK_MILLIS = 5;

    private static final long SHORTEST_MILLIS = 10;
    private static final long FLOOD_PER_MILLI = 50;

    /** A flood is judged over this long, so that a pause for a fetch or a commit does not end it. */
    private static final long WINDOW_MILLIS = 100;

    private long lastCommit;
    private boolean pending;
    private long windowStart;
    private long inWindow;
    private long inLastWindow;

    void worked() {
        pending = true;
        inWindow++;
    }

    boolean isDue(long now) {
        if (now - windowStart >= WINDOW_MILLIS) {
            windowStart = now;
            inLastWindow = inWindow;
            inWindow = 0;
        }
        boolean flooded = Math.max(inWindow, inLastWindow) > FLOOD_PER_MILLI * WINDOW_MILLIS;
        if (!pending || flooded || now - lastCommit < SHORTEST_MILLIS) {
            return false;
        }
        pending = false;
        lastCommit = now;
        return true;
    }
}
