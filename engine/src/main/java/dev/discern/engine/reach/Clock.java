package dev.discern.engine.reach;

import dev.discern.engine.Progress;
import java.util.function.BooleanSupplier;

/**
 * Tells any thread whether the time is up. Asking also reports progress, one thread at a time, so that the work can be
 * cancelled wherever it asks.
 */
final class Clock implements BooleanSupplier {
    private final long start = System.nanoTime();
    private final double nanos;
    private final Progress progress;
    private double fraction;
    private boolean expired;

    Clock(Limits limits) {
        nanos = limits.seconds() * 1e9;
        progress = limits.progress();
    }

    synchronized void advanceTo(double done) {
        fraction = done;
        progress.report("solving", fraction);
    }

    /** Whether someone has been told that the time is up. */
    synchronized boolean hasExpired() {
        return expired;
    }

    @Override
    public synchronized boolean getAsBoolean() {
        progress.report("solving", fraction);
        expired |= System.nanoTime() - start >= nanos;
        return expired;
    }
}
