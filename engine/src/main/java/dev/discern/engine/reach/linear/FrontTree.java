package dev.discern.engine.reach.linear;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * The shape of an elimination. Each group of pivots has a front: the pivots and their remaining neighbours, as
 * positions in the order. What a front leaves for those neighbours goes to its parent, which first eliminates one.
 */
final class FrontTree {
    static final int NONE = -1;

    final Chain chain;
    final Ordering ordering;
    final int[] position;
    /** The edges, listed under the group that first eliminates one of their ends. */
    final int[] firstEdge;

    final int[] nextEdge;
    final int[] source;
    final int[] firstChild;
    final int[] nextChild;
    final int[] firstMember;

    private final int[] parent;
    private final int[] groupAt;
    private final int[] listedBy;
    private final IntArrayList members;
    private double operations;
    private int widest;

    private FrontTree(Chain chain, Ordering ordering) {
        this.chain = chain;
        this.ordering = ordering;
        int groups = ordering.groupCount();
        position = ordering.positions();
        firstEdge = none(groups);
        nextEdge = new int[chain.edgeCount()];
        source = new int[chain.edgeCount()];
        firstChild = none(groups);
        nextChild = none(groups);
        parent = none(groups);
        firstMember = new int[groups + 1];
        groupAt = new int[chain.size()];
        listedBy = none(chain.size());
        members = new IntArrayList(4 * chain.size());
        for (int group = 0; group < groups; group++) {
            for (int at = ordering.firstOfGroup()[group]; at < ordering.firstOfGroup()[group + 1]; at++) {
                groupAt[at] = group;
            }
        }
        listEdges();
    }

    static FrontTree of(Chain chain, Ordering ordering) {
        FrontTree tree = new FrontTree(chain, ordering);
        for (int group = 0; group < ordering.groupCount(); group++) {
            tree.gather(group);
        }
        return tree;
    }

    double operations() {
        return operations;
    }

    int widest() {
        return widest;
    }

    /** All fronts, each from its {@link #firstMember}, pivots first. */
    int[] members() {
        return members.elements();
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

    private void listEdges() {
        for (int state = 0; state < chain.size(); state++) {
            for (int edge = chain.first()[state]; edge < chain.first()[state + 1]; edge++) {
                int group = groupAt[Math.min(position[state], position[chain.target()[edge]])];
                source[edge] = position[state];
                nextEdge[edge] = firstEdge[group];
                firstEdge[group] = edge;
            }
        }
    }

    private void gather(int group) {
        for (int at = ordering.firstOfGroup()[group]; at < ordering.firstOfGroup()[group + 1]; at++) {
            include(at, group);
        }
        for (int child = firstChild[group]; child != NONE; child = nextChild[child]) {
            for (int i = firstMember[child] + pivots(child); i < firstMember[child + 1]; i++) {
                include(members.getInt(i), group);
            }
        }
        for (int edge = firstEdge[group]; edge != NONE; edge = nextEdge[edge]) {
            include(source[edge], group);
            include(position[chain.target()[edge]], group);
        }
        firstMember[group + 1] = members.size();
        operations += Ordering.cost(pivots(group), size(group) - pivots(group));
        widest = Math.max(widest, size(group));
        adopt(group);
    }

    private void include(int at, int group) {
        if (listedBy[at] != group) {
            listedBy[at] = group;
            members.add(at);
        }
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

    private static int[] none(int length) {
        int[] array = new int[length];
        Arrays.fill(array, NONE);
        return array;
    }
}
