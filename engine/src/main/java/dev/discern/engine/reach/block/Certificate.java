package dev.discern.engine.reach.block;

import org.jspecify.annotations.Nullable;

/**
 * Proves that a vector bounds the values: if no row leads above it, no policy that exits can earn more, and likewise
 * below. Where a row does, the vector is moved just far enough and checked again.
 *
 * @param side 1 for an upper bound, -1 for a lower one
 * @param policy the rows to check, or null for all
 * @param leeway the relative change in a row's entries that may excuse it. Above 0, the bound holds for a model so
 *     changed, and is widened to hold for the real one; at 0 each row must pass by more than its rounding error
 */
record Certificate(Block block, int side, int @Nullable [] policy, double leeway) {
    private static final double NEAR_UNDERFLOW = 1e-300;

    /** Turns {@code x} into a bound, in at most so many sweeps. Returns whether it is one. */
    boolean establish(double[] x, int sweeps, Goal goal) {
        for (int turn = 0; turn < sweeps && !goal.outOfTime(); turn++) {
            boolean holds = true;
            for (int i = 0; i < x.length; i++) {
                holds &= mend(turn % 2 == 0 ? i : x.length - 1 - i, x);
            }
            if (holds) {
                widen(x, side, leeway > 0 ? block.drift() + 2 * block.size() * leeway : 0);
                return true;
            }
        }
        return false;
    }

    /** Moves values outwards by enough to cover a sum of small relative errors. */
    static void widen(double[] x, int side, double error) {
        double factor = Math.exp(side * (1.001 * error + 0x1p-50));
        for (int node = 0; node < x.length; node++) {
            x[node] = Math.max(0, x[node] * factor);
        }
    }

    private boolean mend(int node, double[] x) {
        int from = policy == null ? block.firstRow(node) : policy[node];
        int to = policy == null ? block.firstRow(node + 1) : from + 1;
        boolean holds = Double.isFinite(x[node]);
        for (int row = from; row < to; row++) {
            double excess = side * (block.gain()[row] + block.slope(row, x[node], x));
            double variation = block.variation(row, x[node], x);
            double allowed = (leeway > 0 ? leeway : -block.rounding()) * variation;
            if (variation > 0 && variation < NEAR_UNDERFLOW) {
                allowed = -NEAR_UNDERFLOW;
            }
            if (!(excess <= allowed)) {
                x[node] += side * Math.max(Math.ulp(x[node]), excess - Math.min(0, allowed));
                holds = false;
            }
        }
        return holds;
    }
}
