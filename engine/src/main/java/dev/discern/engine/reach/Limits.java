package dev.discern.engine.reach;

import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;

/**
 * When a solver stops.
 *
 * @param precision the greatest width of an interval: relative to its value, or absolute for signed rewards
 */
public record Limits(double precision, double seconds, Progress progress) {
    public static final double DEFAULT_PRECISION = 1e-6;
    public static final double DEFAULT_SECONDS = 300;

    public Limits {
        if (!(precision >= 1e-15 && precision <= 0.5)) {
            throw new BadInputException("precision: " + precision + " must be from 1e-15 to 0.5");
        }
        if (!(seconds >= 0)) {
            throw new BadInputException("time limit: " + seconds + " must be 0 or more seconds");
        }
    }

    /** The result then does not depend on the speed of the machine. */
    public static Limits untimed(Progress progress) {
        return new Limits(DEFAULT_PRECISION, Double.POSITIVE_INFINITY, progress);
    }
}
