package dev.discern.engine.detection;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.model.CandidateSet;
import java.util.BitSet;

/**
 * The model as it looks while one set of candidates remains. A transition that all of them allow stays inside; any
 * other exits to the layer of those that allow it.
 *
 * @param index its place among the layers; an exit leads to a higher one
 * @param region the states in which exactly these candidates may remain
 * @param inside the transitions that stay inside, by local numbers
 * @param settled local states from which nothing can go wrong, whichever candidates are ruled out. Exits from there
 *     are followed in this layer, since a smaller one would allow no more
 */
public record Layer(
        int index, CandidateSet members, int[] candidates, Region region, ChoiceGraph inside, BitSet settled) {
    private static final int DECIDED = -1;

    /** Stands for every set of candidates that leaves nothing to tell apart and nothing to avoid. */
    static Layer decided(ChoiceGraph model) {
        return new Layer(
                DECIDED,
                CandidateSet.NONE,
                new int[0],
                new Region(model, new int[0]),
                new ChoiceGraph(new int[1], new int[1], new int[0]),
                new BitSet());
    }

    public boolean isDecided() {
        return index == DECIDED;
    }
}
