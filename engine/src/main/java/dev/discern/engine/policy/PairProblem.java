package dev.discern.engine.policy;

import dev.discern.engine.Progress;
import dev.discern.engine.detection.Detectability;
import dev.discern.engine.detection.Layer;
import dev.discern.engine.detection.Region;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/** One pair in one layer, as a shortest-path problem whose edges weigh the root of the pair's two probabilities. */
final class PairProblem {
    /** Where detection is not certain the sum may be infinite, so the future is discounted there. */
    private static final double DISCOUNT = 0.999;

    /** Regrets below this share of a choice's cost are taken for ties, which the policy breaks at random. */
    private static final double TIE = 1e-4;

    private final Detectability detectability;
    private final Layer layer;
    private final BitSet playable;
    private final int first;
    private final int second;
    private double[] choiceValues = new double[0];

    PairProblem(Detectability detectability, Layer layer, BitSet playable, int first, int second) {
        this.detectability = detectability;
        this.layer = layer;
        this.playable = playable;
        this.first = first;
        this.second = second;
    }

    /** The value of each local state, given the pair's values in the layers that this one exits to. */
    double[] solve(double[][] valuesByLayer, Progress progress) {
        Model model = detectability.model();
        MultiMdp mdp = model.mdp();
        ChoiceGraph graph = mdp.graph();
        Region region = layer.region();
        int[] firstEdge = new int[region.choiceCount() + 1];
        double[] constant = new double[region.choiceCount()];
        IntArrayList successor = new IntArrayList(layer.inside().edgeCount());
        DoubleArrayList weight = new DoubleArrayList(layer.inside().edgeCount());
        BitSet informative = new BitSet();
        for (int local = 0; local < region.size(); local++) {
            double discount = detectability.solution(layer).winning().get(local) ? 1 : DISCOUNT;
            for (int at = region.firstChoice()[local]; at < region.firstChoice()[local + 1]; at++) {
                int choice = region.modelChoice(local, at);
                int end = playable.get(at) ? graph.firstEdge()[choice + 1] : 0;
                constant[at] = playable.get(at) ? model.cost(choice) : Double.POSITIVE_INFINITY;
                for (int edge = graph.firstEdge()[choice]; edge < end; edge++) {
                    double root =
                            Math.sqrt(mdp.probability(choice, first, edge) * mdp.probability(choice, second, edge));
                    Layer after = root == 0 ? null : detectability.layers().after(layer, local, edge);
                    if (after != null && after.index() == layer.index()) {
                        successor.add(region.localOf(graph.successor()[edge]));
                        weight.add(discount * root);
                    } else if (after != null) {
                        int next = after.region().localOf(graph.successor()[edge]);
                        constant[at] += discount * root * valuesByLayer[after.index()][next];
                        informative.set(local);
                    }
                }
                if (playable.get(at) && mdp.rowOf(choice, first) != mdp.rowOf(choice, second)) {
                    informative.set(local);
                }
                firstEdge[at + 1] = successor.size();
            }
        }
        Descent descent = new Descent(
                new ChoiceGraph(region.firstChoice(), firstEdge, successor.elements()), weight.elements(), constant);
        double[] values = descent.solve(informative, progress);
        choiceValues = descent.choiceValues();
        return values;
    }

    /** Writes how much worse than the best each choice is, into every {@code stride}-th entry. */
    void writeRegrets(float[] table, int offset, int stride) {
        int[] firstChoice = layer.region().firstChoice();
        for (int local = 0; local < layer.region().size(); local++) {
            double best = Double.POSITIVE_INFINITY;
            for (int at = firstChoice[local]; at < firstChoice[local + 1]; at++) {
                best = Math.min(best, choiceValues[at]);
            }
            for (int at = firstChoice[local]; at < firstChoice[local + 1]; at++) {
                double regret = playable.get(at) ? choiceValues[at] - best : 0;
                double cost = detectability.model().cost(layer.region().modelChoice(local, at));
                table[at * stride + offset] = regret < TIE * cost ? 0 : (float) regret;
            }
        }
    }
}
