package dev.discern.engine.graph;

import java.util.BitSet;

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

    /** A new set of every choice. */
    public BitSet allChoices() {
        BitSet choices = new BitSet(choiceCount());
        choices.set(0, choiceCount());
        return choices;
    }

    /** A new set of the choices of every state but these. */
    public BitSet choicesOutside(BitSet states) {
        BitSet choices = allChoices();
        for (int state = states.nextSetBit(0); state >= 0; state = states.nextSetBit(state + 1)) {
            choices.clear(firstChoice[state], firstChoice[state + 1]);
        }
        return choices;
    }

    /** The first of a state's choices that is in the set, or -1. */
    public int firstOf(int state, BitSet choices) {
        for (int choice = firstChoice[state]; choice < firstChoice[state + 1]; choice++) {
            if (choices.get(choice)) {
                return choice;
            }
        }
        return -1;
    }
}
