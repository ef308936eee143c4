package dev.discern.engine.graph;

import java.util.BitSet;

/**
 * The maximal end components: the largest sets of states in which some policy stays for ever and visits every state. A
 * choice with no edges stays where it is.
 *
 * @param componentOf for each state its component, or {@link #NONE}
 * @param inside the choices, of those given, that never leave their state's component
 */
public record EndComponents(int count, int[] componentOf, BitSet inside) {
    public static final int NONE = -1;

    /** The components under the given choices. */
    public static EndComponents of(ChoiceGraph graph, BitSet choices) {
        return new EndComponentRefinement(graph, choices, null).run();
    }

    /** The same, for a caller that has the predecessors already. */
    public static EndComponents of(Predecessors predecessors, BitSet choices) {
        return new EndComponentRefinement(predecessors.graph(), choices, predecessors).run();
    }
}
