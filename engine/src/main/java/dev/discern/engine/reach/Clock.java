package dev.discern.engine.reach;

import dev.discern.engine.Progress;
import java.util.function.BooleanSupplier;

/** Tells whether the time is up. Asking also reports progress, so that the work can be cancelled wherever it asks. */
final class Clock implements BooleanSupplier {
    private final Thread owner = Thread.currentThread();
    private final long start = System.nanoTime();
    private final double nanos;
    private final Progress progress;
    private double fraction;
    private volatile boolean expired;

    Clock(Limits limits) {
        nanos = limits.seconds() * 1e9;
        progress = limits.progress();
    }

    void advanceTo(double done) {
        fraction = done;
        progress.report("solving", fraction);
    }

    /** Whether someone has been told that the time is up. */
    boolean hasExpired() {
        return expired;
    }

    @Override
    public boolean getAsBoolean() {
        if (Thread.currentThread().equals(owner)) {
            progress.report("solving", fraction);
        }
        if (System.nanoTime() - start >= nanos) {
            expired = true;
        }
        return expired;
    }
}
