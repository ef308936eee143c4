package dev.discern.engine.reach.linear;

import dev.discern.engine.graph.ChoiceGraph;

/**
 * The system x = gain + weight x. No state has an edge to itself, and its weights and its exit sum to 1. The exit is
 * kept apart because 1 minus the weights would lose it to rounding.
 *
 * @param first for each state its first edge, then the number of edges
 */
public record Chain(int[] first, int[] target, double[] weight, double[] exit, double[] gain) {
    /** The greatest relative error of one operation on doubles. */
    public static final double ROUNDOFF = 0x1p-53;

    public int size() {
        return first.length - 1;
    }

    public int edgeCount() {
        return first[size()];
    }

    ChoiceGraph graph() {
        int[] firstChoice = new int[first.length];
        for (int state = 0; state < firstChoice.length; state++) {
            firstChoice[state] = state;
        }
        return new ChoiceGraph(firstChoice, first, target);
    }

    /** {@code start} plus the weighted sum of a state's successors. */
    double step(int state, double start, double[] x) {
        double sum = start;
        for (int edge = first[state]; edge < first[state + 1]; edge++) {
            sum += weight[edge] * x[target[edge]];
        }
        return sum;
    }

    /** A state's entry of (I - weight) x, from differences, which stay accurate where x is nearly flat. */
    double outflow(int state, double[] x) {
        double sum = exit[state] * x[state];
        for (int edge = first[state]; edge < first[state + 1]; edge++) {
            sum += weight[edge] * (x[state] - x[target[edge]]);
        }
        return sum;
    }
}
