package dev.discern.engine.reach;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.EndComponents;
import dev.discern.engine.graph.Predecessors;
import dev.discern.engine.graph.Reachability;
import dev.discern.engine.graph.Safety;
import dev.discern.engine.reach.block.Bounds;
import java.util.BitSet;

/** Finds, from the graph alone, the states whose payoff is infinite because the process need not or cannot stop. */
final class Unbounded {
    private final ChoiceGraph graph;
    private final BitSet choices;
    private final Predecessors predecessors;
    private final EndComponents components;

    private Unbounded(ChoiceGraph graph, BitSet choices) {
        this.graph = graph;
        this.choices = choices;
        predecessors = Predecessors.of(graph, choices);
        components = EndComponents.of(predecessors, choices);
    }

    /** Enters those states in {@code bounds} and in {@code settled}, and takes the ways into them out of the choices. */
    static void settle(ChoiceGraph graph, Payoff payoff, BitSet choices, BitSet settled, Bounds bounds) {
        Unbounded search = new Unbounded(graph, choices);
        BitSet infinite = payoff.sense() > 0 ? search.earning(payoff, bounds.policy()) : search.stuck(settled);
        for (int state = infinite.nextSetBit(0); state >= 0; state = infinite.nextSetBit(state + 1)) {
            bounds.lower()[state] = Double.POSITIVE_INFINITY;
            bounds.upper()[state] = Double.POSITIVE_INFINITY;
        }
        settled.or(infinite);
        infinite.flip(0, graph.stateCount());
        choices.and(Safety.choicesWithin(graph, choices, infinite));
    }

    /** The states that cannot stop for sure. */
    private BitSet stuck(BitSet stops) {
        BitSet stuck = Reachability.almostSure(predecessors, choices, components, stops);
        stuck.flip(0, graph.stateCount());
        return stuck;
    }

    /** The states that may reach an end component with a reward, and a policy that keeps collecting it. */
    private BitSet earning(Payoff payoff, int[] policy) {
        BitSet paying = new BitSet();
        components.inside().stream().filter(choice -> payoff.reward(choice) > 0).forEach(choice -> {
            paying.set(predecessors.stateOf()[choice]);
            policy[predecessors.stateOf()[choice]] = choice;
        });
        lead(components.inside(), paying, policy);
        lead(choices, paying, policy);
        return paying;
    }

    private void lead(BitSet over, BitSet reached, int[] policy) {
        int[] nearer = Reachability.policy(predecessors, over, reached);
        for (int state = 0; state < nearer.length; state++) {
            if (nearer[state] != Reachability.NO_CHOICE) {
                policy[state] = nearer[state];
                reached.set(state);
            }
        }
    }
}
