package dev.discern.engine.graph;

import java.util.BitSet;

/**
 * Kahn's removal of the states that nothing else leads to, which leaves the cycles and what they reach. Unlike a
 * depth-first search it knows the next states in advance, and so seldom waits for memory.
 */
final class Sources {
    private final ChoiceGraph graph;
    private final BitSet choices;
    private final int[] entering;
    private final int[] order;
    private int first;

    private Sources(ChoiceGraph graph, BitSet choices, int[] entering, int[] order) {
        this.graph = graph;
        this.choices = choices;
        this.entering = entering;
        this.order = order;
        first = order.length;
    }

    /**
     * Lists the removed states at the end of {@code order}, each after those that it leads to, and returns where they
     * start. {@code entering}, all 0 at first, is left above 0 for the other states.
     */
    static int remove(ChoiceGraph graph, BitSet choices, int[] entering, int[] order) {
        Sources sources = new Sources(graph, choices, entering, order);
        sources.countEntering();
        sources.listFirst();
        sources.removeAll();
        return sources.first;
    }

    private void countEntering() {
        for (int state = 0; state < entering.length; state++) {
            count(state, 1);
        }
    }

    private void listFirst() {
        for (int state = 0; state < entering.length; state++) {
            if (entering[state] == 0) {
                order[--first] = state;
            }
        }
    }

    private void removeAll() {
        Prefetch prefetch = new Prefetch(graph);
        for (int end = order.length; end > first; ) {
            int from = Math.max(first, end - Prefetch.BATCH);
            prefetch.states(order, from, end).bySuccessor(entering);
            while (end > from) {
                count(order[--end], -1);
            }
        }
    }

    private void count(int state, int change) {
        int[] firstEdge = graph.firstEdge();
        for (int choice = graph.firstChoice()[state]; choice < graph.firstChoice()[state + 1]; choice++) {
            int end = choices.get(choice) ? firstEdge[choice + 1] : 0;
            for (int edge = firstEdge[choice]; edge < end; edge++) {
                int next = graph.successor()[edge];
                if (next != state) {
                    entering[next] += change;
                    if (entering[next] == 0) {
                        order[--first] = next;
                    }
                }
            }
        }
    }
}
