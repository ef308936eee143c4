package dev.discern.engine.reach.linear;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * The shape of an elimination, good for any weights on the same edges. Each group of pivots has a front: the pivots and
 * their remaining neighbours, as positions in the order. What a front leaves for those neighbours goes to its parent,
 * which first eliminates one.
 */
final class FrontTree {
    static final int NONE = -1;
    /** An entry is an edge, then its row and its column in the front. */
    static final int ENTRY = 3;

    final Ordering ordering;
    final int[] position;
    final int[] parent;
    final int[] firstChild;
    final int[] nextChild;
    final int[] firstMember;
    /** Each edge is an entry of the group that first eliminates one of its ends. */
    final int[] entries;

    final int[] firstEntry;

    private final IntArrayList members;
    private final IntArrayList placeInParent;
    private double operations;
    private double touchedRows;
    private int widest;

    private FrontTree(int edges, Ordering ordering) {
        this.ordering = ordering;
        int groups = ordering.groupCount();
        position = ordering.positions();
        firstChild = none(groups);
        nextChild = none(groups);
        parent = none(groups);
        firstMember = new int[groups + 1];
        entries = new int[Math.multiplyExact(ENTRY, edges)];
        firstEntry = new int[groups + 1];
        members = new IntArrayList(4 * position.length);
        placeInParent = new IntArrayList(4 * position.length);
    }

    /** The tree for the edges of a {@link Chain}. */
    static FrontTree of(int[] first, int[] target, Ordering ordering) {
        FrontTree tree = new FrontTree(first[first.length - 1], ordering);
        Growth growth = tree.new Growth();
        growth.listEdges(first, target);
        for (int group = 0; group < ordering.groupCount(); group++) {
            growth.gather(group);
        }
        return tree;
    }

    double operations() {
        return operations;
    }

    /** How many rows the pivots touch in all. */
    double touchedRows() {
        return touchedRows;
    }

    int widest() {
        return widest;
    }

    /** All fronts, each from its {@link #firstMember}, pivots first. */
    int[] members() {
        return members.elements();
    }

    /** For each of the {@link #members} that is not a pivot, its place in the parent's front. */
    int[] placeInParent() {
        return placeInParent.elements();
    }

    int size(int group) {
        return firstMember[group + 1] - firstMember[group];
    }

    int pivots(int group) {
        return ordering.firstOfGroup()[group + 1] - ordering.firstOfGroup()[group];
    }

    /** The groups, each right after its children's subtrees, so that what waits for a parent forms a short stack. */
    int[] postorder() {
        int[] order = new int[parent.length];
        int end = 0;
        for (int root = 0; root < parent.length; root++) {
            int group = parent[root] == NONE ? firstLeaf(root) : NONE;
            while (group != NONE) {
                order[end++] = group;
                group = nextChild[group] == NONE ? parent[group] : firstLeaf(nextChild[group]);
            }
        }
        return order;
    }

    private int firstLeaf(int top) {
        int group = top;
        while (firstChild[group] != NONE) {
            group = firstChild[group];
        }
        return group;
    }

    private static int[] none(int length) {
        int[] array = new int[length];
        Arrays.fill(array, NONE);
        return array;
    }

    /** What is needed only while the fronts are gathered, children first. */
    private final class Growth {
        private final int[] groupAt = new int[position.length];
        /** For each position, where it was last put among the members. */
        private final int[] listedAt = none(position.length);

        Growth() {
            for (int group = 0; group < ordering.groupCount(); group++) {
                for (int at = ordering.firstOfGroup()[group]; at < ordering.firstOfGroup()[group + 1]; at++) {
                    groupAt[at] = group;
                }
            }
        }

        /** Sorts the edges into their groups, with positions for now in place of rows and columns. */
        void listEdges(int[] first, int[] target) {
            for (int state = 0; state < position.length; state++) {
                for (int edge = first[state]; edge < first[state + 1]; edge++) {
                    firstEntry[groupAt[Math.min(position[state], position[target[edge]])]] += ENTRY;
                }
            }
            for (int group = 0; group < ordering.groupCount(); group++) {
                firstEntry[group + 1] += firstEntry[group];
            }
            for (int state = 0; state < position.length; state++) {
                for (int edge = first[state]; edge < first[state + 1]; edge++) {
                    int group = groupAt[Math.min(position[state], position[target[edge]])];
                    firstEntry[group] -= ENTRY;
                    entries[firstEntry[group]] = edge;
                    entries[firstEntry[group] + 1] = position[state];
                    entries[firstEntry[group] + 2] = position[target[edge]];
                }
            }
        }

        void gather(int group) {
            int first = firstMember[group];
            for (int at = ordering.firstOfGroup()[group]; at < ordering.firstOfGroup()[group + 1]; at++) {
                include(at, first);
            }
            for (int child = firstChild[group]; child != NONE; child = nextChild[child]) {
                for (int i = firstMember[child] + pivots(child); i < firstMember[child + 1]; i++) {
                    placeInParent.set(i, include(members.getInt(i), first));
                }
            }
            for (int entry = firstEntry[group]; entry < firstEntry[group + 1]; entry += ENTRY) {
                entries[entry + 1] = include(entries[entry + 1], first);
                entries[entry + 2] = include(entries[entry + 2], first);
            }
            firstMember[group + 1] = members.size();
            operations += Ordering.cost(pivots(group), size(group) - pivots(group));
            touchedRows += (double) pivots(group) * size(group);
            widest = Math.max(widest, size(group));
            adopt(group);
        }

        /** Gives a position's place in the front that starts at {@code first}, adding it if it has none. */
        private int include(int at, int first) {
            if (listedAt[at] < first) {
                listedAt[at] = members.size();
                members.add(at);
                placeInParent.add(NONE);
            }
            return listedAt[at] - first;
        }

        private void adopt(int group) {
            int earliest = Integer.MAX_VALUE;
            for (int i = firstMember[group] + pivots(group); i < firstMember[group + 1]; i++) {
                earliest = Math.min(earliest, members.getInt(i));
            }
            if (earliest != Integer.MAX_VALUE) {
                parent[group] = groupAt[earliest];
                nextChild[group] = firstChild[parent[group]];
                firstChild[parent[group]] = group;
            }
        }
    }
}
