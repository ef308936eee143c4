package dev.discern.engine.reach.linear;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.Arrays;
import java.util.Map;

/** One core's share of an elimination: the front at work, and the rows that earlier ones left for their parents. */
final class FrontStack {
    private Front front = new Front(0);
    private double[] waiting = {};
    private int waitingEnd;
    private int[] columns = {};

    void clear() {
        waitingEnd = 0;
    }

    /**
     * Eliminates a group whose children are done, and writes its pivots' rows, each from just after its own column.
     *
     * @param handedOver what those children left that are not on this stack
     */
    void eliminate(Branches branches, int group, Chain chain, Map<Integer, double[]> handedOver, double[] factors) {
        FrontTree tree = branches.tree();
        assemble(tree, group, chain);
        absorbChildren(tree, group, handedOver);
        front.eliminate(tree.pivots(group));
        store(tree.size(group), tree.pivots(group), factors, branches.firstFactor()[group]);
    }

    /** Takes away what a whole branch has left. */
    double[] handOver() {
        double[] rows = Arrays.copyOf(waiting, waitingEnd);
        clear();
        return rows;
    }

    private void assemble(FrontTree tree, int group, Chain chain) {
        int size = tree.size(group);
        if (front.rows.length < size) {
            front = new Front(Math.min(tree.widest(), 2 * size));
            columns = new int[front.rows.length + Front.EXTRA_COLUMNS];
        }
        double[][] rows = front.rows;
        front.clear(size);
        int firstPivot = tree.ordering.firstOfGroup()[group];
        for (int pivot = 0; pivot < tree.pivots(group); pivot++) {
            int state = tree.ordering.states()[firstPivot + pivot];
            rows[pivot][size + Front.EXIT] = chain.exit()[state];
            rows[pivot][size + Front.GAIN] = chain.gain()[state];
            rows[pivot][size + Front.STEPS] = 1;
        }
        int[] entries = tree.entries;
        for (int entry = tree.firstEntry[group]; entry < tree.firstEntry[group + 1]; entry += FrontTree.ENTRY) {
            rows[entries[entry + 1]][entries[entry + 2]] += chain.weight()[entries[entry]];
        }
    }

    private void absorbChildren(FrontTree tree, int group, Map<Integer, double[]> handedOver) {
        for (int child = tree.firstChild[group]; child != FrontTree.NONE; child = tree.nextChild[child]) {
            if (handedOver.isEmpty() || !handedOver.containsKey(child)) {
                int left = tree.size(child) - tree.pivots(child);
                waitingEnd -= left * (left + Front.EXTRA_COLUMNS);
            }
        }
        int at = waitingEnd;
        for (int child = tree.firstChild[group]; child != FrontTree.NONE; child = tree.nextChild[child]) {
            double[] handed = handedOver.isEmpty() ? null : handedOver.get(child);
            if (handed == null) {
                at = absorb(tree, child, waiting, at);
            } else {
                absorb(tree, child, handed, 0);
            }
        }
    }

    /** Adds the rows that a child left at {@code from}, and returns where they end. */
    private int absorb(FrontTree tree, int child, double[] source, int from) {
        int left = tree.size(child) - tree.pivots(child);
        int width = left + Front.EXTRA_COLUMNS;
        int[] column = columns;
        System.arraycopy(tree.placeInParent(), tree.firstMember[child + 1] - left, column, 0, left);
        for (int extra = 0; extra < Front.EXTRA_COLUMNS; extra++) {
            column[left + extra] = tree.size(tree.parent[child]) + extra;
        }
        for (int i = 0; i < left; i++) {
            double[] row = front.rows[column[i]];
            int start = from + i * width;
            for (int j = 0; j < width; j++) {
                row[column[j]] += source[start + j];
            }
        }
        return from + left * width;
    }

    private void store(int size, int pivots, double[] factors, int from) {
        int width = size + Front.EXTRA_COLUMNS;
        for (int pivot = 0, at = from; pivot < pivots; pivot++) {
            System.arraycopy(front.rows[pivot], pivot + 1, factors, at, width - pivot - 1);
            at += width - pivot - 1;
        }
        waiting = DoubleArrays.grow(waiting, waitingEnd + (size - pivots) * (width - pivots), waitingEnd);
        for (int row = pivots; row < size; row++) {
            System.arraycopy(front.rows[row], pivots, waiting, waitingEnd, width - pivots);
            waitingEnd += width - pivots;
        }
    }
}
