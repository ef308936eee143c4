package dev.discern.engine.detection;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.EndComponents;
import dev.discern.engine.graph.Predecessors;
import dev.discern.engine.graph.Reachability;
import dev.discern.engine.graph.Safety;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the part of a layer that no transition leaves and in which choices without open exits tell all members apart.
 * Every subset of the members wins there with every choice, so it needs no layer of its own. This spares the
 * exponentially many layers of a model in which each candidate has an impossible transition or two.
 */
final class Settled {
    private Settled() {}

    /** Takes the layer's open exits in order of their state. */
    static BitSet states(Model model, Layer layer, List<Layers.Exit> exits) {
        ChoiceGraph inside = layer.inside();
        Region region = layer.region();
        BitSet plain = inside.choicesOutside(LayerSolver.forbidden(model, region));
        plain.set(inside.choiceCount()); // Clearing another bit then never scans for the highest.
        exits.forEach(exit -> plain.clear(exit.localChoice()));
        plain.clear(inside.choiceCount());
        Predecessors predecessors = Predecessors.of(inside, plain);
        EndComponents components = EndComponents.of(predecessors, plain);
        BitSet informative = Separation.separatingStates(model, layer, components, (local, edge) -> CandidateSet.NONE);
        BitSet winning = Reachability.almostSure(predecessors, plain, components, informative);
        if (winning.isEmpty()) {
            return winning;
        }
        ChoiceGraph everyMove = everyMove(model.mdp().graph(), layer, exits);
        return Safety.region(Predecessors.of(everyMove), everyMove.allChoices(), winning);
    }

    /** One choice for each state, which may take any of its edges or exits. One more state stands for all outside. */
    private static ChoiceGraph everyMove(ChoiceGraph model, Layer layer, List<Layers.Exit> exits) {
        ChoiceGraph inside = layer.inside();
        int outside = inside.stateCount();
        int[] firstEdge = new int[outside + 2];
        IntArrayList successor = new IntArrayList(inside.edgeCount() + exits.size());
        int exit = 0;
        for (int local = 0; local < outside; local++) {
            int first = inside.firstEdge()[inside.firstChoice()[local]];
            int end = inside.firstEdge()[inside.firstChoice()[local + 1]];
            successor.addElements(successor.size(), inside.successor(), first, end - first);
            for (; exit < exits.size() && exits.get(exit).local() == local; exit++) {
                int next =
                        layer.region().localOf(model.successor()[exits.get(exit).edge()]);
                successor.add(next == Region.OUTSIDE ? outside : next);
            }
            firstEdge[local + 1] = successor.size();
        }
        firstEdge[outside + 1] = successor.size();
        return new ChoiceGraph(IntStream.rangeClosed(0, outside + 1).toArray(), firstEdge, successor.elements());
    }
}
