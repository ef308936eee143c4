package dev.discern.engine.reach.block;

import dev.discern.engine.graph.Predecessors;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import org.jspecify.annotations.Nullable;

/**
 * Proves that a vector bounds the values: if no row leads above it, no policy that exits can earn more, and likewise
 * below. Where a row does, the vector is moved just far enough, and the rows that this affects are checked again.
 *
 * @param side 1 for an upper bound, -1 for a lower one
 * @param policy the rows to check, or null for all
 * @param leeway the relative change in a row's entries that may excuse it. Above 0, the bound holds for a model so
 *     changed, and is widened to hold for the real one; at 0 each row must pass by more than its rounding error
 * @param known bounds that hold already. A node that comes up to its own needs no check
 * @param spareBits how many last bits of each value to keep at 0. That levels the noise on a plateau at once, where
 *     otherwise its highest point would spread a bit at a time
 */
record Certificate(
        Block block, int side, int @Nullable [] policy, double leeway, double @Nullable [] known, int spareBits) {
    private static final double NEAR_UNDERFLOW = 1e-300;
    /** Above this, underflow cannot hide anything that matters. */
    private static final double ORDINARY = 1e-150;

    private static final int CLOCK_EVERY = 1 << 16;
    /** Spreading is not begun unless it can afford this many checks for each node that has moved. */
    private static final long CHECKS_PER_MOVE = 4;

    /** Turns {@code x} into a bound, for at most the cost of so many sweeps. Returns whether it is one. */
    boolean establish(double[] x, int sweeps, Goal goal) {
        IntArrayFIFOQueue moved = new IntArrayFIFOQueue();
        for (int node = 0; node < x.length; node++) {
            x[node] = coarse(x[node]);
            cap(node, x);
        }
        // Whole passes read memory in order, and are the cheaper way for as long as each leaves much less to do.
        for (int before = Integer.MAX_VALUE; mendAll(x, moved) && moved.size() < before - before / 4; ) {
            before = moved.size();
        }
        long allowed = (long) sweeps * x.length;
        boolean holds =
                moved.isEmpty() || (CHECKS_PER_MOVE * moved.size() <= allowed && spread(x, moved, allowed, goal));
        if (holds) {
            widen(x, side, leeway > 0 ? block.drift() + 2 * leeway * block.size() : 0);
        }
        return holds;
    }

    /** Moves values outwards by enough to cover a sum of small relative errors. */
    static void widen(double[] x, int side, double error) {
        double factor = Math.exp(side * (1.001 * error + 0x1p-50));
        for (int node = 0; node < x.length; node++) {
            x[node] = Math.max(0, x[node] * factor);
        }
    }

    /** Lists the nodes that had to move, and returns whether there are any. */
    private boolean mendAll(double[] x, IntArrayFIFOQueue moved) {
        moved.clear();
        for (int node = 0; node < x.length; node++) {
            if (!mend(node, x)) {
                moved.enqueue(node);
            }
        }
        return !moved.isEmpty();
    }

    private boolean spread(double[] x, IntArrayFIFOQueue moved, long allowed, Goal goal) {
        Predecessors predecessors = Predecessors.of(block.graph());
        IntArrayFIFOQueue doubtful = new IntArrayFIFOQueue();
        boolean[] queued = new boolean[x.length];
        for (long checks = 1; checks <= allowed && (checks % CLOCK_EVERY != 0 || !goal.outOfTime()); checks++) {
            while (!moved.isEmpty()) {
                int node = moved.dequeueInt();
                int end = predecessors.firstEntering()[node + 1];
                // One past the predecessors stands for the node itself.
                for (int at = predecessors.firstEntering()[node]; at <= end; at++) {
                    int affected = at == end
                            ? node
                            : predecessors.stateOf()[predecessors.entering()[at]];
                    if (!queued[affected]) {
                        queued[affected] = true;
                        doubtful.enqueue(affected);
                    }
                }
            }
            if (doubtful.isEmpty()) {
                return true;
            }
            int node = doubtful.dequeueInt();
            queued[node] = false;
            if (!mend(node, x)) {
                moved.enqueue(node);
            }
        }
        return false;
    }

    /** Returns whether the node's rows passed as they were. */
    private boolean mend(int node, double[] x) {
        if (cap(node, x)) {
            return true;
        }
        int from = policy == null ? block.firstRow(node) : policy[node];
        int to = policy == null ? block.firstRow(node + 1) : from + 1;
        boolean holds = Double.isFinite(x[node]);
        for (int row = from; row < to; row++) {
            double excess = side * (block.gain()[row] + block.slope(row, x[node], x));
            if (leeway > 0 && excess <= 0 && x[node] > ORDINARY) {
                continue;
            }
            double variation = block.variation(row, x[node], x);
            double allowed = (leeway > 0 ? leeway : -block.rounding()) * variation;
            if (variation > 0 && variation < NEAR_UNDERFLOW) {
                allowed = -NEAR_UNDERFLOW;
            }
            if (!(excess <= allowed)) {
                x[node] = coarse(x[node] + side * Math.max(Math.ulp(x[node]), excess - Math.min(0, allowed)));
                holds = false;
            }
        }
        cap(node, x);
        return holds;
    }

    private double coarse(double value) {
        long spare = (1L << spareBits) - 1;
        long bits = Double.doubleToRawLongBits(value);
        return Double.isFinite(value) ? Double.longBitsToDouble((bits + (side > 0 ? spare : 0)) & ~spare) : value;
    }

    /** Holds a node to its known bound, and returns whether it is there. */
    private boolean cap(int node, double[] x) {
        if (known != null && side * (x[node] - known[node]) >= 0) {
            x[node] = known[node];
            return true;
        }
        return false;
    }
}
