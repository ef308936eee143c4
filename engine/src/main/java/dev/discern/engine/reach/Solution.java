package dev.discern.engine.reach;

import java.util.Locale;

/**
 * For each state, an interval that holds the optimal value, and a choice. Playing those choices earns at least the
 * lower bounds. An infinite value has both bounds infinite.
 */
public record Solution(double[] lower, double[] upper, int[] choice, Status status) {
    /** Why the intervals are as wide as they are. They hold the true values in every case. */
    public enum Status {
        /** Every interval is within the precision. */
        CONVERGED,
        OUT_OF_TIME,
        /** The precision asks for more digits than doubles can prove for this model. */
        ROUNDING_LIMIT;

        /** As reports spell it. */
        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
