package dev.discern.engine.reach.block;

import java.util.Arrays;

/**
 * Gauss-Seidel iteration from below and from above, each step rounded outwards. A node takes a row only when that row
 * raises its lower bound, so when maximising the rows attain the lower bounds.
 */
final class Sweeps {
    private static final int BATCH = 2;
    private static final int WARM_UP = 4;
    /** About what policy iteration costs. */
    private static final int PATIENCE = 120;

    private static final double UNDERFLOW = 1e-300;

    private final Block block;
    private final Goal goal;
    private final Bounds bounds;
    private int count;
    private boolean moved;

    Sweeps(Block block, Goal goal) {
        this.block = block;
        this.goal = goal;
        bounds = new Bounds(block.size());
        // A value is an average over the exits, so it lies between the worst and the best of them.
        double worst = Double.POSITIVE_INFINITY;
        double best = goal.sense() > 0 ? 0 : Double.POSITIVE_INFINITY;
        for (int row = 0; row < block.graph().choiceCount(); row++) {
            if (block.exit()[row] > 0 || block.gain()[row] > 0) {
                worst = Math.min(worst, block.gain()[row] / block.exit()[row]);
                best = Math.max(best, block.gain()[row] / block.exit()[row]);
            }
        }
        Arrays.fill(bounds.lower(), Math.min(worst, Double.MAX_VALUE) * (1 - 2 * block.rounding()));
        Arrays.fill(bounds.upper(), best * (1 + 2 * block.rounding()));
        System.arraycopy(block.graph().firstChoice(), 0, bounds.policy(), 0, block.size());
    }

    Bounds bounds() {
        return bounds;
    }

    /** Sweeps for as long as that looks like the quickest way to the goal. Returns whether it got there. */
    boolean hurry() {
        double before = Double.NaN;
        double gap = bounds.gap();
        while (gap > goal.tolerance()) {
            double width = 0;
            for (int i = 0; i < (count == 0 ? 1 : BATCH); i++) {
                width = sweep();
            }
            gap = bounds.gap();
            double needed = BATCH * Math.log(goal.tolerance() / Math.min(gap, 1e6)) / Math.log(width / before);
            boolean promising = width < before && count + needed < PATIENCE && count < PATIENCE;
            if ((count > WARM_UP && !promising) || goal.outOfTime()) {
                break;
            }
            before = width;
        }
        return gap <= goal.tolerance();
    }

    /** Sweeps until the goal is met, the time is up or nothing moves. */
    void persist() {
        moved = true;
        while (moved && bounds.gap() > goal.tolerance() && !goal.outOfTime()) {
            moved = false;
            sweep();
        }
    }

    /** Returns the sum of the widths. */
    private double sweep() {
        count++;
        double width = 0;
        for (int node = 0; node < block.size(); node++) {
            update(node);
            width += bounds.upper()[node] - bounds.lower()[node];
        }
        return width;
    }

    private void update(int node) {
        int[] firstEdge = block.graph().firstEdge();
        int[] successor = block.graph().successor();
        double[] weight = block.weight();
        double[] lower = bounds.lower();
        double[] upper = bounds.upper();
        double sense = goal.sense();
        double bestLow = Double.NEGATIVE_INFINITY;
        double bestHigh = Double.NEGATIVE_INFINITY;
        int bestRow = block.firstRow(node);
        for (int row = bestRow, end = block.firstRow(node + 1); row < end; row++) {
            double low = block.gain()[row];
            double high = low;
            for (int edge = firstEdge[row]; edge < firstEdge[row + 1]; edge++) {
                low += weight[edge] * lower[successor[edge]];
                high += weight[edge] * upper[successor[edge]];
            }
            if (sense * low > bestLow) {
                bestLow = sense * low;
                bestRow = row;
            }
            bestHigh = sense * high > bestHigh ? sense * high : bestHigh;
        }
        double low = sense * bestLow * (1 - block.rounding()) - UNDERFLOW;
        if (low > lower[node]) {
            lower[node] = low;
            bounds.policy()[node] = bestRow;
            moved = true;
        }
        // When minimising, the rows follow the lower bounds, and so prove no upper ones.
        double high = bestHigh * (1 + block.rounding()) + UNDERFLOW;
        if (sense > 0 && high < upper[node]) {
            upper[node] = high;
            moved = true;
        }
    }
}
