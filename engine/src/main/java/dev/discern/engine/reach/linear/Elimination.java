package dev.discern.engine.reach.linear;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.function.BooleanSupplier;

/**
 * Solves chains by removing their states, as Grassmann, Taksar and Heyman do, one dense front for each group. Nothing
 * is subtracted, so every value has a small relative error however slowly a chain mixes. It keeps its memory.
 */
final class Elimination {
    /**
     * Each pivot perturbs every row of its front by at most 6 roundings, and a perturbed row moves the solution by at
     * most twice as much. The rest is for the substitution.
     */
    private static final double ERROR_PER_ROW = 14 * Chain.ROUNDOFF;

    private static final double NEGLIGIBLE = 1e-260;
    private static final int SLOW_FRONT = 200;

    private final BooleanSupplier outOfTime;
    private Front front = new Front(0);
    /** The pivots' rows, each from just after its own column. */
    private double[] factors = {};

    private int factorsEnd;
    /** The rows that eliminated fronts leave for their parents. */
    private double[] waiting = {};

    private int waitingEnd;
    private int[] slot = {};
    private int[] columns = {};

    Elimination(BooleanSupplier outOfTime) {
        this.outOfTime = outOfTime;
    }

    /** Writes the solution and returns a bound on its relative error: infinite if underflow or time got in the way. */
    double solve(FrontTree tree, double[] x) {
        int[] order = tree.postorder();
        double rows = prepare(tree);
        for (int group : order) {
            if (tree.size(group) > SLOW_FRONT && outOfTime.getAsBoolean()) {
                return Double.POSITIVE_INFINITY;
            }
            assemble(tree, group);
            front.eliminate(tree.pivots(group));
            store(tree.size(group), tree.pivots(group));
        }
        // Gains and steps alternate, by position.
        double[] solved = new double[2 * x.length];
        for (int i = order.length - 1; i >= 0; i--) {
            substitute(tree, order[i], solved);
        }
        double least = Double.POSITIVE_INFINITY;
        double greatest = 1;
        double longest = 0;
        for (int state = 0; state < x.length; state++) {
            x[state] = solved[2 * tree.position[state]];
            least = Math.min(least, x[state]);
            greatest = Math.max(greatest, x[state]);
            longest = Math.max(longest, solved[2 * state + 1]);
        }
        // Each operation may lose the least double to underflow, and each visit to its row feels that.
        double underflow = longest * greatest * (rows * tree.widest() * 16 * Double.MIN_VALUE);
        boolean sound = Double.isFinite(underflow) && underflow <= Math.max(NEGLIGIBLE, least * Chain.ROUNDOFF);
        return sound ? rows * ERROR_PER_ROW : Double.POSITIVE_INFINITY;
    }

    /** Makes room, and returns how many rows the pivots touch in all. */
    private double prepare(FrontTree tree) {
        long rows = 0;
        long entries = 0;
        for (int group = 0; group < tree.ordering.groupCount(); group++) {
            long pivots = tree.pivots(group);
            rows += pivots * tree.size(group);
            entries += pivots * (tree.size(group) + Front.EXTRA_COLUMNS) - pivots * (pivots + 1) / 2;
        }
        if (factors.length < entries) {
            factors = DoubleArrays.EMPTY_ARRAY;
            factors = new double[Math.toIntExact(entries + entries / 4)];
        }
        if (front.rows.length < tree.widest()) {
            front = new Front(tree.widest());
            columns = new int[tree.widest() + Front.EXTRA_COLUMNS];
        }
        slot = slot.length < tree.chain.size() ? new int[tree.chain.size()] : slot;
        factorsEnd = 0;
        waitingEnd = 0;
        return (double) rows;
    }

    private void assemble(FrontTree tree, int group) {
        Chain chain = tree.chain;
        int size = tree.size(group);
        int[] members = tree.members();
        double[][] rows = front.rows;
        front.clear(size);
        for (int i = 0; i < size; i++) {
            slot[members[tree.firstMember[group] + i]] = i;
        }
        for (int pivot = 0; pivot < tree.pivots(group); pivot++) {
            int state = tree.ordering.states()[members[tree.firstMember[group] + pivot]];
            rows[pivot][size + Front.EXIT] = chain.exit()[state];
            rows[pivot][size + Front.GAIN] = chain.gain()[state];
            rows[pivot][size + Front.STEPS] = 1;
        }
        for (int edge = tree.firstEdge[group]; edge != FrontTree.NONE; edge = tree.nextEdge[edge]) {
            rows[slot[tree.source[edge]]][slot[tree.position[chain.target()[edge]]]] += chain.weight()[edge];
        }
        for (int child = tree.firstChild[group]; child != FrontTree.NONE; child = tree.nextChild[child]) {
            int left = tree.size(child) - tree.pivots(child);
            waitingEnd -= left * (left + Front.EXTRA_COLUMNS);
        }
        int at = waitingEnd;
        for (int child = tree.firstChild[group]; child != FrontTree.NONE; child = tree.nextChild[child]) {
            at = absorb(tree, child, size, at);
        }
    }

    /** Adds the rows that a child left at {@code from}, and returns where they end. */
    private int absorb(FrontTree tree, int child, int size, int from) {
        int left = tree.size(child) - tree.pivots(child);
        int width = left + Front.EXTRA_COLUMNS;
        int first = tree.firstMember[child + 1] - left;
        int[] column = columns;
        for (int j = 0; j < width; j++) {
            column[j] = j < left ? slot[tree.members()[first + j]] : size + j - left;
        }
        double[] source = waiting;
        for (int i = 0; i < left; i++) {
            double[] row = front.rows[column[i]];
            int start = from + i * width;
            for (int j = 0; j < width; j++) {
                row[column[j]] += source[start + j];
            }
        }
        return from + left * width;
    }

    private void store(int size, int pivots) {
        int width = size + Front.EXTRA_COLUMNS;
        for (int pivot = 0; pivot < pivots; pivot++) {
            System.arraycopy(front.rows[pivot], pivot + 1, factors, factorsEnd, width - pivot - 1);
            factorsEnd += width - pivot - 1;
        }
        waiting = DoubleArrays.grow(waiting, waitingEnd + (size - pivots) * (width - pivots), waitingEnd);
        for (int row = pivots; row < size; row++) {
            System.arraycopy(front.rows[row], pivots, waiting, waitingEnd, width - pivots);
            waitingEnd += width - pivots;
        }
    }

    private void substitute(FrontTree tree, int group, double[] solved) {
        int size = tree.size(group);
        int first = tree.firstMember[group];
        int[] members = tree.members();
        for (int pivot = tree.pivots(group) - 1; pivot >= 0; pivot--) {
            int extras = factorsEnd - Front.EXTRA_COLUMNS;
            double gain = factors[extras + Front.GAIN];
            double steps = factors[extras + Front.STEPS];
            for (int j = pivot + 1; j < size; j++) {
                double share = factors[extras - size + j];
                gain += share * solved[2 * members[first + j]];
                steps += share * solved[2 * members[first + j] + 1];
            }
            solved[2 * members[first + pivot]] = gain;
            solved[2 * members[first + pivot] + 1] = steps;
            factorsEnd = extras - (size - pivot - 1);
        }
    }
}
