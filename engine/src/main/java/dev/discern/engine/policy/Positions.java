package dev.discern.engine.policy;

import dev.discern.engine.detection.Detectability;
import dev.discern.engine.detection.Layer;
import dev.discern.engine.detection.Region;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.Mdp;
import dev.discern.engine.model.MultiMdp;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Every layer's states in one numbering, the top layer's first, so that the reach-avoid solver can work across layers.
 * Two more stand at the end: one for having nothing left to find out, and one that leads nowhere.
 */
final class Positions {
    private final Detectability detectability;
    private final MultiMdp model;
    private final List<Layer> layers;
    private final int[] firstPosition;
    private final int[] firstChoiceOfLayer;
    private final int decided;
    private final int nowhere;
    private final BitSet winning = new BitSet();
    private final BitSet forbidden = new BitSet();
    private boolean mayWin;

    Positions(Detectability detectability) {
        this.detectability = detectability;
        model = detectability.model().mdp();
        layers = detectability.layers().all();
        firstPosition = new int[layers.size() + 1];
        firstChoiceOfLayer = new int[layers.size() + 1];
        for (Layer layer : layers) {
            Region region = layer.region();
            firstPosition[layer.index() + 1] = of(layer, region.size());
            firstChoiceOfLayer[layer.index() + 1] = choiceOf(layer, region.choiceCount());
            for (int local = 0; local < region.size(); local++) {
                if (detectability.wins(layer, region.states()[local])) {
                    winning.set(of(layer, local));
                } else if (detectability.model().avoid().get(region.states()[local])) {
                    forbidden.set(of(layer, local));
                } else {
                    mayWin = mayWin || bordersOnWinning(layer, local);
                }
            }
        }
        decided = firstPosition[layers.size()];
        nowhere = decided + 1;
        winning.set(decided);
        forbidden.set(nowhere);
    }

    int count() {
        return decided + 1;
    }

    int choiceCount() {
        return firstChoiceOfLayer[layers.size()];
    }

    int of(Layer layer, int local) {
        return firstPosition[layer.index()] + local;
    }

    int choiceOf(Layer layer, int localChoice) {
        return firstChoiceOfLayer[layer.index()] + localChoice;
    }

    BitSet winning() {
        return winning;
    }

    BitSet forbidden() {
        return forbidden;
    }

    /** Whether any position that does not win can lead to one that does. */
    boolean mayWin() {
        return mayWin;
    }

    /** The MDP of a target that mixes a layer's members by these weights. Other choices than those given lead nowhere. */
    Mdp mdp(double[] weights, BitSet choices) {
        int[] firstChoice = new int[nowhere + 2];
        int[] firstEdge = new int[choiceCount() + 3];
        IntArrayList successor = new IntArrayList();
        DoubleArrayList probability = new DoubleArrayList();
        for (Layer layer : layers) {
            Region region = layer.region();
            for (int local = 0; local < region.size(); local++) {
                for (int at = region.firstChoice()[local]; at < region.firstChoice()[local + 1]; at++) {
                    int choice = choiceOf(layer, at);
                    if (choices.get(choice) && !winning.get(of(layer, local))) {
                        addMixture(layer, local, region.modelChoice(local, at), weights, successor, probability);
                    }
                    if (successor.size() == firstEdge[choice]) {
                        successor.add(nowhere);
                        probability.add(1);
                    }
                    firstEdge[choice + 1] = successor.size();
                }
                firstChoice[of(layer, local) + 1] = choiceOf(layer, region.firstChoice()[local + 1]);
            }
        }
        for (int position = decided; position <= nowhere; position++) {
            successor.add(position);
            probability.add(1);
            firstChoice[position + 1] = firstChoice[position] + 1;
            firstEdge[firstChoice[position + 1]] = successor.size();
        }
        return new Mdp(new ChoiceGraph(firstChoice, firstEdge, successor.toIntArray()), probability.toDoubleArray());
    }

    private void addMixture(
            Layer layer, int local, int choice, double[] weights, IntArrayList successor, DoubleArrayList probability) {
        double total = 0;
        for (int candidate : layer.candidates()) {
            total += weights[candidate];
        }
        double toDecided = 0;
        for (int edge = model.graph().firstEdge()[choice]; edge < model.graph().firstEdge()[choice + 1]; edge++) {
            double mass = 0;
            for (int candidate : layer.candidates()) {
                mass += weights[candidate] == 0 ? 0 : weights[candidate] * model.probability(choice, candidate, edge);
            }
            Layer after = mass == 0 ? null : detectability.layers().after(layer, local, edge);
            if (after != null && after.isDecided()) {
                toDecided += mass / total;
            } else if (after != null) {
                successor.add(of(after, after.region().localOf(model.graph().successor()[edge])));
                probability.add(mass / total);
            }
        }
        if (toDecided > 0) {
            successor.add(decided);
            probability.add(toDecided);
        }
    }

    private boolean bordersOnWinning(Layer layer, int local) {
        ChoiceGraph graph = model.graph();
        int state = layer.region().states()[local];
        int end = graph.firstEdge()[graph.firstChoice()[state + 1]];
        for (int edge = graph.firstEdge()[graph.firstChoice()[state]]; edge < end; edge++) {
            Layer after = detectability.layers().after(layer, local, edge);
            if (after != null && detectability.wins(after, graph.successor()[edge])) {
                return true;
            }
        }
        return false;
    }
}
