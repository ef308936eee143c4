package dev.discern.engine.reach.block;

/**
 * For each node an interval that holds its optimal value, and a row. The value of playing those rows lies in the
 * intervals too.
 */
public record Bounds(double[] lower, double[] upper, int[] policy) {
    /** Cycles add this to their bounds, for what underflow may have hidden. */
    public static final double DUST = 1e-250;

    Bounds(int size) {
        this(new double[size], new double[size], new int[size]);
    }

    Bounds copy() {
        return new Bounds(lower.clone(), upper.clone(), policy.clone());
    }

    /** The greatest relative width. */
    double gap() {
        double gap = 0;
        for (int node = 0; node < lower.length; node++) {
            double width = upper[node] - lower[node] - DUST;
            if (width > gap * lower[node]) {
                gap = width / lower[node];
            }
        }
        return gap;
    }
}
