package dev.discern.engine.graph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntBinaryOperator;

/** Whether and how a target can be reached, whatever the probabilities are. Linear time. */
public final class Reachability {
    public static final int NO_CHOICE = -1;

    private Reachability() {}

    /**
     * The states from which some policy over the given choices reaches the target with probability 1.
     *
     * @param components the maximal end components under the same choices; they may hold target states
     */
    public static BitSet almostSure(
            Predecessors predecessors, BitSet choices, EndComponents components, BitSet target) {
        // Once end components are single states nothing can circle for ever, so to survive is to arrive.
        BitSet leaving = (BitSet) choices.clone();
        leaving.andNot(components.inside());
        return new Retreat(predecessors, leaving, components).survivors(target);
    }

    /** The states from which the given choices may reach the target, itself included. */
    public static BitSet possible(Predecessors predecessors, BitSet choices, BitSet target) {
        int[] policy = policy(predecessors, choices, target);
        BitSet states = (BitSet) target.clone();
        for (int state = 0; state < policy.length; state++) {
            if (policy[state] != NO_CHOICE) {
                states.set(state);
            }
        }
        return states;
    }

    /**
     * For each state, one of the given choices with an edge one step nearer to the target; {@link #NO_CHOICE} in the
     * target and where it is out of reach. If the choices cannot leave the states that have one, it arrives surely.
     */
    public static int[] policy(Predecessors predecessors, BitSet choices, BitSet target) {
        return search(predecessors, choices, target, (choice, reached) -> choice);
    }

    /** For each state, the fewest steps in which the given choices may reach the target, or -1. */
    public static int[] distances(Predecessors predecessors, BitSet choices, BitSet target) {
        int[] distances = search(predecessors, choices, target, (choice, reached) -> Math.max(0, reached) + 1);
        target.stream().forEach(state -> distances[state] = 0);
        return distances;
    }

    /** Searches backwards, breadth first, and marks each state by the choice found and its successor's mark. */
    private static int[] search(Predecessors predecessors, BitSet choices, BitSet target, IntBinaryOperator marker) {
        int[] marks = new int[predecessors.graph().stateCount()];
        Arrays.fill(marks, NO_CHOICE);
        int[] queue = Arrays.copyOf(target.stream().toArray(), marks.length);
        int end = target.cardinality();
        for (int next = 0; next < end; next++) {
            int last = predecessors.firstEntering()[queue[next] + 1];
            for (int at = predecessors.firstEntering()[queue[next]]; at < last; at++) {
                int choice = predecessors.entering()[at];
                int state = predecessors.stateOf()[choice];
                if (marks[state] == NO_CHOICE && choices.get(choice) && !target.get(state)) {
                    marks[state] = marker.applyAsInt(choice, marks[queue[next]]);
                    queue[end++] = state;
                }
            }
        }
        return marks;
    }

    /** The states that the given choices may visit from {@code start}, itself included. */
    public static BitSet from(ChoiceGraph graph, BitSet choices, BitSet start) {
        BitSet seen = (BitSet) start.clone();
        int[] queue = Arrays.copyOf(start.stream().toArray(), graph.stateCount());
        int end = start.cardinality();
        for (int next = 0; next < end; next++) {
            int state = queue[next];
            for (int choice = graph.firstChoice()[state]; choice < graph.firstChoice()[state + 1]; choice++) {
                int last = choices.get(choice) ? graph.firstEdge()[choice + 1] : 0;
                for (int edge = graph.firstEdge()[choice]; edge < last; edge++) {
                    if (!seen.get(graph.successor()[edge])) {
                        seen.set(graph.successor()[edge]);
                        queue[end++] = graph.successor()[edge];
                    }
                }
            }
        }
        return seen;
    }
}
