package dev.discern.formats.explicit;

import dev.discern.engine.graph.Mdp;
import dev.discern.engine.model.Start;
import java.util.BitSet;
import java.util.Map;

/**
 * One MDP with all that its files say about it.
 *
 * @param labels named sets of states
 * @param rewards named rewards, each with an entry for every choice
 */
public record LabelledMdp(
        Mdp mdp,
        StateNames states,
        ActionNames actions,
        Map<String, BitSet> labels,
        Map<String, double[]> rewards,
        Start start) {
    /** The label of the initial states. */
    public static final String INITIAL = "init";

    public int stateCount() {
        return mdp.graph().stateCount();
    }

    public boolean isChain() {
        return mdp.graph().choiceCount() == stateCount();
    }

    /** A start in one state. */
    public static Start startAt(int state) {
        return new Start(new int[] {state}, new double[] {1});
    }
}
