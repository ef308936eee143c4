package dev.discern.engine.reach.linear;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * A tree cut into branches that cores can eliminate side by side, and the trunk that waits for them all.
 *
 * @param groups branch after branch and then the trunk, each in postorder
 * @param first where each branch starts in {@code groups}, and then the trunk
 * @param firstFactor for each group, where its pivots' rows are kept; then the room that all of them need
 */
record Branches(FrontTree tree, int[] groups, int[] first, int[] firstFactor) {
    /** Less work than this is done before a second core wakes. */
    private static final double WORTH_SHARING = 3e7;

    private static final int SHARES = 24;
    /** What moving an entry of a front costs, in multiplications. */
    private static final double HANDLING = 16;

    static Branches of(FrontTree tree) {
        int[] order = tree.postorder();
        double[] work = new double[order.length];
        double total = 0;
        int[] firstFactor = new int[order.length + 1];
        for (int group = 0; group < order.length; group++) {
            long pivots = tree.pivots(group);
            int size = tree.size(group);
            long factors = pivots * (size + Front.EXTRA_COLUMNS) - pivots * (pivots + 1) / 2;
            firstFactor[group + 1] = Math.toIntExact(firstFactor[group] + factors);
            double own = Ordering.cost(tree.pivots(group), size - tree.pivots(group)) + HANDLING * size * size;
            total += own;
            work[group] += own;
            if (tree.parent[group] != FrontTree.NONE) {
                work[tree.parent[group]] += work[group];
            }
        }
        return total < WORTH_SHARING
                ? new Branches(tree, order, new int[] {0}, firstFactor)
                : cut(tree, order, work, total / SHARES, firstFactor);
    }

    int count() {
        return first.length - 1;
    }

    int firstOfTrunk() {
        return first[count()];
    }

    /** A branch is a subtree of at most {@code most} work whose parent's is more. */
    private static Branches cut(FrontTree tree, int[] order, double[] work, double most, int[] firstFactor) {
        IntArrayList groups = new IntArrayList(order.length);
        IntArrayList trunk = new IntArrayList();
        IntArrayList first = IntArrayList.of(0);
        for (int group : order) {
            if (work[group] > most) {
                trunk.add(group);
                continue;
            }
            groups.add(group);
            if (tree.parent[group] == FrontTree.NONE || work[tree.parent[group]] > most) {
                first.add(groups.size());
            }
        }
        groups.addAll(trunk);
        return new Branches(tree, groups.elements(), first.toIntArray(), firstFactor);
    }
}
