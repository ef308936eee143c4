package dev.discern.engine.graph;

import java.util.BitSet;

/** Staying in a set of states for ever. A choice with no edges stays where it is. Linear time. */
public final class Safety {
    private Safety() {}

    /** Of the given choices, those of states in the set that cannot leave it in one step. */
    public static BitSet choicesWithin(ChoiceGraph graph, BitSet choices, BitSet states) {
        BitSet within = new BitSet(graph.choiceCount());
        for (int state = states.nextSetBit(0); state >= 0; state = states.nextSetBit(state + 1)) {
            for (int choice = graph.firstChoice()[state]; choice < graph.firstChoice()[state + 1]; choice++) {
                if (choices.get(choice) && staysIn(graph, choice, states)) {
                    within.set(choice);
                }
            }
        }
        return within;
    }

    /** The greatest subset of {@code states} in which the given choices can stay for ever. */
    public static BitSet region(Predecessors predecessors, BitSet choices, BitSet states) {
        ChoiceGraph graph = predecessors.graph();
        Retreat retreat = new Retreat(predecessors, choicesWithin(graph, choices, states), null);
        BitSet region = retreat.survivors(new BitSet());
        region.and(states);
        return region;
    }

    private static boolean staysIn(ChoiceGraph graph, int choice, BitSet states) {
        for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
            if (!states.get(graph.successor()[edge])) {
                return false;
            }
        }
        return true;
    }
}
