package dev.discern.engine.policy;

import dev.discern.engine.Progress;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.Predecessors;
import dev.discern.engine.graph.Reachability;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Value iteration for v(s) = min over choices of constant + sum of weight times v(next), from above. From below, a state
 * far from any evidence would need as many sweeps as it is far. The values only rank choices, so they need no bounds.
 */
final class Descent {
    private static final double START = 1e9;
    private static final double SLOPE = 1e3;
    private static final double PRECISION = 1e-3;
    private static final double LOW = 1e-3;
    private static final double MARGIN = 0.02;
    private static final int MOST_ROUNDS = 100;
    private static final int ROUNDS_BETWEEN_LEAPS = 3;

    private final ChoiceGraph graph;
    private final double[] weight;
    private final double[] constant;
    private final double[] value;

    /** A choice whose constant is infinite is never taken. */
    Descent(ChoiceGraph graph, double[] weight, double[] constant) {
        this.graph = graph;
        this.weight = weight;
        this.constant = constant;
        value = new double[graph.stateCount()];
    }

    /** Takes the states where the weights of some choice sum to less than 1, from which values spread. */
    double[] solve(BitSet sources, Progress progress) {
        int[] distance = Reachability.distances(Predecessors.of(graph), graph.allChoices(), sources);
        int[] order = IntStream.range(0, value.length).toArray();
        IntArrays.radixSortIndirect(order, distance, true);
        double cheapest = Arrays.stream(constant).min().orElse(1);
        // The slope leads towards the evidence from states that the sweeps have not told of it yet.
        Arrays.setAll(
                value, state -> cheapest * (START + SLOPE * (distance[state] < 0 ? value.length : distance[state])));
        double[] before = new double[value.length];
        double lastFall = 0;
        double lastRatio = 0;
        int sinceLeap = 0;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            progress.report("", (double) round / MOST_ROUNDS);
            System.arraycopy(value, 0, before, 0, value.length);
            sweep(order, round);
            double fall = 0;
            double change = 0;
            for (int state = 0; state < value.length; state++) {
                fall += before[state] - value[state];
                change = Math.max(change, Math.abs(before[state] - value[state]) / value[state]);
            }
            double ratio = fall / lastFall;
            boolean steady = ++sinceLeap >= ROUNDS_BETWEEN_LEAPS
                    && ratio > 0
                    && ratio < 1
                    && Math.abs(ratio - lastRatio) < 0.2 * (1 - ratio);
            if (change == 0 || (round > ROUNDS_BETWEEN_LEAPS && change < PRECISION * (steady ? 1 - ratio : 0.01))) {
                break;
            }
            if (steady && round < MOST_ROUNDS - 10) {
                leap(before, ratio / (1 - ratio));
                sinceLeap = 0;
            }
            lastFall = fall;
            lastRatio = ratio;
        }
        return value;
    }

    /** What each choice is worth at the current values. */
    double[] choiceValues() {
        double[] values = constant.clone();
        for (int choice = 0; choice < values.length; choice++) {
            for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
                values[choice] += weight[edge] * value[graph.successor()[edge]];
            }
        }
        return values;
    }

    /** Outwards from the sources at first, which reaches every state; then in memory order both ways, which is faster. */
    private void sweep(int[] order, int round) {
        if (round % 16 == 0) {
            for (int state : order) {
                update(state);
            }
        }
        for (int state = 0; state < value.length; state++) {
            update(state);
        }
        for (int state = value.length - 1; state >= 0; state--) {
            update(state);
        }
    }

    private void update(int state) {
        int[] firstEdge = graph.firstEdge();
        int[] successor = graph.successor();
        double best = Double.POSITIVE_INFINITY;
        for (int choice = graph.firstChoice()[state]; choice < graph.firstChoice()[state + 1]; choice++) {
            double sum = constant[choice];
            double loop = 0;
            for (int edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++) {
                if (successor[edge] == state) {
                    loop = weight[edge];
                } else {
                    sum += weight[edge] * value[successor[edge]];
                }
            }
            sum = loop == 0 ? sum : sum / Math.max(1 - loop, 1 / (START * START));
            best = sum < best ? sum : best;
        }
        value[state] = best;
    }

    /**
     * Where the values fall by the same ratio round after round, most of the rest of that fall is taken at once. All
     * high values shrink by one factor, that of the slowest: a factor for each could dig a pit that traps the policy.
     */
    private void leap(double[] before, double roundsAhead) {
        double low = Arrays.stream(value).max().orElse(0) * LOW;
        double share = 0;
        for (int state = 0; state < value.length; state++) {
            if (value[state] > low) {
                share = Math.max(share, 1 - roundsAhead * (before[state] - value[state]) / value[state]);
            }
        }
        share = Math.min(1, share + MARGIN * (1 - share));
        for (int state = 0; state < value.length; state++) {
            value[state] = value[state] > low ? low + share * (value[state] - low) : value[state];
        }
    }
}
