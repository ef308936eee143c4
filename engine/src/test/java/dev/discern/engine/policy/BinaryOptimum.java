package dev.discern.engine.policy;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;

/** The least expected cost to a verdict for two equally likely candidates, by dynamic programming over the log-odds. */
final class BinaryOptimum {
    private static final int HALF = 200;

    private final Model model;
    private final double limit;
    private final double[][] value;

    private BinaryOptimum(Model model) {
        this.model = model;
        limit = Math.log(model.threshold(0) / (1 - model.threshold(0)));
        value = new double[model.mdp().states().size()][2 * HALF + 1];
    }

    /** For models in which both candidates allow the same transitions. */
    static double of(Model model) {
        BinaryOptimum optimum = new BinaryOptimum(model);
        double[] shift = new double[model.mdp().graph().edgeCount()];
        MultiMdp mdp = model.mdp();
        for (int choice = 0; choice < mdp.graph().choiceCount(); choice++) {
            for (int edge = mdp.graph().firstEdge()[choice]; edge < mdp.graph().firstEdge()[choice + 1]; edge++) {
                shift[edge] = Math.log(mdp.probability(choice, 0, edge) / mdp.probability(choice, 1, edge));
            }
        }
        while (optimum.sweep(shift) > 1e-3) {
            // Each sweep raises the values.
        }
        return optimum.value[model.start().states()[0]][HALF];
    }

    private double sweep(double[] shift) {
        MultiMdp mdp = model.mdp();
        ChoiceGraph graph = mdp.graph();
        double change = 0;
        for (int bin = 0; bin <= 2 * HALF; bin++) {
            double logOdds = (bin - HALF) * limit / HALF;
            double first = 1 / (1 + Math.exp(-logOdds));
            for (int state = 0; state < value.length; state++) {
                double best = Double.POSITIVE_INFINITY;
                for (int choice = graph.firstChoice()[state]; choice < graph.firstChoice()[state + 1]; choice++) {
                    double cost = model.cost(choice);
                    for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
                        double chance = first * mdp.probability(choice, 0, edge)
                                + (1 - first) * mdp.probability(choice, 1, edge);
                        cost += chance * at(graph.successor()[edge], logOdds + shift[edge]);
                    }
                    best = Math.min(best, cost);
                }
                change = Math.max(change, best - value[state][bin]);
                value[state][bin] = best;
            }
        }
        return change;
    }

    private double at(int state, double logOdds) {
        if (Math.abs(logOdds) > limit + 1e-9) {
            return 0;
        }
        double position = Math.min(2 * HALF - 1e-9, Math.max(0, logOdds / limit * HALF + HALF));
        int bin = (int) position;
        return value[state][bin] * (bin + 1 - position) + value[state][bin + 1] * (position - bin);
    }
}
