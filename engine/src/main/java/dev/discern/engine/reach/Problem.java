package dev.discern.engine.reach;

import dev.discern.engine.graph.Mdp;
import java.util.BitSet;

/**
 * A question about an MDP in which every state has a choice, and every choice has probabilities that sum to 1 but for
 * rounding. A state in both sets counts as reached.
 */
public record Problem(Mdp mdp, BitSet target, BitSet avoid, Objective objective) {
    /** A new set of the states in which the process stops. */
    public BitSet stops() {
        BitSet stops = (BitSet) target.clone();
        stops.or(avoid);
        return stops;
    }
}
