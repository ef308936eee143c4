package dev.discern.engine.graph;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Tarjan's depth-first search for strongly connected components, without recursion. It can be run again from any state
 * and cut short, at a cost that depends only on what it visits.
 */
final class ComponentSearch {
    static final long UNLIMITED = Long.MAX_VALUE;

    private static final int FIRST_DEPTH = 64;
    private static final int UNSEEN = 0;
    private static final int CLOSED = Integer.MAX_VALUE;

    /** Hears each component, after every component that it can reach. */
    @FunctionalInterface
    interface Listener {
        /** The members are {@code states[from..to)}, the root first. Returns whether the search goes on. */
        boolean found(int[] states, int from, int to);
    }

    private final int[] firstChoice;
    private final int[] firstEdge;
    private final int[] successor;
    private final BitSet choices;
    /** For an open state, the least rank that it is known to reach. Ranks count the open states, from 1. */
    private final int[] low;
    /** The path grows from the front; open states that have left it wait at the back. */
    private final int[] stack;

    private int[] choiceAt = new int[FIRST_DEPTH];
    private int[] edgeAt = new int[FIRST_DEPTH];
    /** For each place on the path, whether its state reaches an earlier one and so is not a component's root. */
    private boolean[] reachesBack = new boolean[FIRST_DEPTH];

    private int depth;
    private int waiting;

    ComponentSearch(ChoiceGraph graph, BitSet choices) {
        firstChoice = graph.firstChoice();
        firstEdge = graph.firstEdge();
        successor = graph.successor();
        this.choices = choices;
        int states = graph.stateCount();
        low = new int[states];
        stack = new int[states];
        waiting = states;
    }

    boolean isClosed(int state) {
        return low[state] == CLOSED;
    }

    /** Lets a later search visit a state whose component has been reported. */
    void reopen(int state) {
        low[state] = UNSEEN;
    }

    /** Searches from an unseen state, over at most {@code budget} edges. States left open become unseen again. */
    void run(int root, long budget, Listener listener) {
        long left = budget;
        enter(root);
        while (depth > 0 && left >= 0) {
            int top = depth - 1;
            int before = edgeAt[top];
            int next = advance(top);
            left -= edgeAt[top] - before;
            if (next >= 0) {
                enter(next);
            } else if (!leave(listener)) {
                break;
            }
        }
        while (depth > 0) {
            low[stack[--depth]] = UNSEEN;
        }
        while (waiting < stack.length) {
            low[stack[waiting++]] = UNSEEN;
        }
    }

    private void enter(int state) {
        if (depth == choiceAt.length) {
            choiceAt = Arrays.copyOf(choiceAt, 2 * depth);
            edgeAt = Arrays.copyOf(edgeAt, 2 * depth);
            reachesBack = Arrays.copyOf(reachesBack, 2 * depth);
        }
        stack[depth] = state;
        choiceAt[depth] = firstChoice[state];
        edgeAt[depth] = firstEdge[firstChoice[state]];
        reachesBack[depth++] = false;
        low[state] = depth + stack.length - waiting;
    }

    /** Follows the edges of the state at the top of the path until one leads to an unseen state; -1 if none does. */
    private int advance(int top) {
        int state = stack[top];
        int least = low[state];
        int edge = edgeAt[top];
        int choice = choiceAt[top];
        int next = -1;
        int lastChoice = firstChoice[state + 1];
        while (choice < lastChoice && next < 0) {
            int end = firstEdge[choice + 1];
            if (!choices.get(choice)) {
                edge = end;
            }
            while (edge < end && next < 0) {
                int target = successor[edge++];
                int rank = low[target];
                if (rank == UNSEEN) {
                    next = target;
                } else {
                    least = Math.min(least, rank);
                }
            }
            choice += edge == end ? 1 : 0;
        }
        choiceAt[top] = choice;
        edgeAt[top] = edge;
        lower(top, least);
        return next;
    }

    private void lower(int place, int rank) {
        if (rank < low[stack[place]]) {
            low[stack[place]] = rank;
            reachesBack[place] = true;
        }
    }

    private boolean leave(Listener listener) {
        int state = stack[--depth];
        stack[--waiting] = state;
        if (reachesBack[depth]) {
            lower(depth - 1, low[state]);
            return true;
        }
        int from = waiting;
        waiting = stack.length - (low[state] - 1 - depth);
        for (int i = from; i < waiting; i++) {
            low[stack[i]] = CLOSED;
        }
        return listener.found(stack, from, waiting);
    }
}
