package dev.discern.engine.graph;

import java.util.BitSet;

/**
 * A graph's edges, backwards. It costs four bytes for each edge, choice and state, so build it once and share it: the
 * algorithms that take one accept any subset of the choices that it was built for.
 *
 * @param firstEntering for each state, where its run in {@code entering} starts; then their number
 * @param entering the choices that have an edge to each state
 * @param stateOf for each choice, the state that offers it
 */
public record Predecessors(ChoiceGraph graph, int[] firstEntering, int[] entering, int[] stateOf) {
    public static Predecessors of(ChoiceGraph graph) {
        return of(graph, graph.allChoices());
    }

    public static Predecessors of(ChoiceGraph graph, BitSet choices) {
        int[] firstEdge = graph.firstEdge();
        int[] successor = graph.successor();
        int[] first = runEnds(graph, choices);
        int[] entering = new int[first[graph.stateCount()]];
        int[] stateOf = new int[graph.choiceCount()];
        for (int state = graph.stateCount() - 1; state >= 0; state--) {
            for (int choice = graph.firstChoice()[state + 1] - 1; choice >= graph.firstChoice()[state]; choice--) {
                stateOf[choice] = state;
                if (choices.get(choice)) {
                    for (int edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++) {
                        entering[--first[successor[edge]]] = choice;
                    }
                }
            }
        }
        return new Predecessors(graph, first, entering, stateOf);
    }

    private static int[] runEnds(ChoiceGraph graph, BitSet choices) {
        int[] ends = new int[graph.stateCount() + 1];
        for (int choice = 0; choice < graph.choiceCount(); choice++) {
            int last = choices.get(choice) ? graph.firstEdge()[choice + 1] : 0;
            for (int edge = graph.firstEdge()[choice]; edge < last; edge++) {
                ends[graph.successor()[edge]]++;
            }
        }
        for (int state = 0; state < graph.stateCount(); state++) {
            ends[state + 1] += ends[state];
        }
        return ends;
    }
}
