package dev.discern.engine.graph;

/**
 * States, each with a run of choices, each with a run of edges. Choices and edges are numbered through the whole graph.
 *
 * @param firstChoice for each state its first choice, then the number of choices
 * @param firstEdge for each choice its first edge, then the number of edges
 * @param successor for each edge the state that it leads to
 */
public record ChoiceGraph(int[] firstChoice, int[] firstEdge, int[] successor) {
    public int stateCount() {
        return firstChoice.length - 1;
    }

    public int choiceCount() {
        return firstEdge.length - 1;
    }

    public int edgeCount() {
        return firstEdge[firstEdge.length - 1];
    }
}
