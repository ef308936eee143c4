package dev.discern.engine.reach.block;

import java.util.function.BooleanSupplier;

/**
 * What is asked of a block.
 *
 * @param sense 1 to maximise; -1 to minimise, and then every row must have a gain
 * @param tolerance the relative width at which an interval is good enough
 */
public record Goal(int sense, double tolerance, BooleanSupplier clock) {
    boolean outOfTime() {
        return clock.getAsBoolean();
    }

    /** The side of the intervals that the policy is known to attain. */
    double[] attained(Bounds bounds) {
        return sense > 0 ? bounds.lower() : bounds.upper();
    }

    /** The side of the intervals that no policy can beat. */
    double[] limit(Bounds bounds) {
        return sense > 0 ? bounds.upper() : bounds.lower();
    }
}
