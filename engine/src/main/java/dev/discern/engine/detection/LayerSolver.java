package dev.discern.engine.detection;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.EndComponents;
import dev.discern.engine.graph.Predecessors;
import dev.discern.engine.graph.Reachability;
import dev.discern.engine.graph.Safety;
import dev.discern.engine.model.Model;
import java.util.BitSet;
import java.util.function.Function;

/** Solves one layer, once those that it exits to are solved: it wins where it surely reaches an informative end component. */
final class LayerSolver {
    private final Model model;
    private final Layers layers;
    private final LayerSolution[] solved;

    LayerSolver(Model model, Layers layers, LayerSolution[] solved) {
        this.model = model;
        this.layers = layers;
        this.solved = solved;
    }

    /** The forbidden states of a region, by local numbers. */
    static BitSet forbidden(Model model, Region region) {
        BitSet forbidden = new BitSet();
        for (int local = 0; local < region.size() && !model.avoid().isEmpty(); local++) {
            if (model.avoid().get(region.states()[local])) {
                forbidden.set(local);
            }
        }
        return forbidden;
    }

    LayerSolution solve(Layer layer) {
        ChoiceGraph inside = layer.inside();
        Predecessors predecessors = Predecessors.of(inside);
        BitSet open = choicesExitingTo(layer, LayerSolution::winning);
        EndComponents components = EndComponents.of(predecessors, open);
        BitSet informative = Separation.separatingStates(model, layer, components, layers.exitsOf(layer));
        BitSet winning = Reachability.almostSure(predecessors, open, components, informative);

        BitSet safe = new BitSet();
        safe.set(0, inside.stateCount());
        BitSet safeChoices = inside.allChoices();
        if (!model.avoid().isEmpty()) {
            BitSet harmless = choicesExitingTo(layer, LayerSolution::safe);
            safe = Safety.region(predecessors, harmless, safe);
            safeChoices = Safety.choicesWithin(inside, harmless, safe);
        }
        return new LayerSolution(
                winning, Safety.choicesWithin(inside, open, winning), components, informative, safe, safeChoices);
    }

    /** The choices of states that are not forbidden, whose every exit leads to a good state of its layer. */
    private BitSet choicesExitingTo(Layer layer, Function<LayerSolution, BitSet> good) {
        Region region = layer.region();
        BitSet forbidden = forbidden(model, region);
        BitSet choices = new BitSet(region.choiceCount());
        for (int local = forbidden.nextClearBit(0); local < region.size(); local = forbidden.nextClearBit(local + 1)) {
            for (int at = region.firstChoice()[local]; at < region.firstChoice()[local + 1]; at++) {
                if (!layers.haveExits() || exitsTo(layer, local, region.modelChoice(local, at), good)) {
                    choices.set(at);
                }
            }
        }
        return choices;
    }

    private boolean exitsTo(Layer layer, int local, int choice, Function<LayerSolution, BitSet> good) {
        ChoiceGraph graph = model.mdp().graph();
        for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
            Layer after = layers.after(layer, local, edge);
            if (after != null
                    && after.index() > layer.index()
                    && !good.apply(solved[after.index()]).get(after.region().localOf(graph.successor()[edge]))) {
                return false;
            }
        }
        return true;
    }
}
