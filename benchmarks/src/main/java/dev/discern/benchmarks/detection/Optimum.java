package dev.discern.benchmarks.detection;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.formats.Figures;
import dev.discern.formats.Source;
import dev.discern.formats.model.ModelFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The fewest transitions to a verdict that any policy needs on average, for up to four equally likely candidates: value
 * iteration over the state and a grid of log-likelihood ratios. The arguments are model files.
 */
public final class Optimum {
    /** A candidate further behind the leader than this counts as this far. */
    private static final double REACH = 9;

    private static final double PRECISION = 1e-3;
    private static final float START = 100;

    private final Model model;
    private final MultiMdp mdp;
    private final int candidates;
    private final int states;
    private final int half;
    private final int side;
    private final float[] value;

    private Optimum(Model model) {
        this.model = model;
        mdp = model.mdp();
        candidates = mdp.candidateCount();
        states = mdp.states().size();
        half = candidates == 2 ? 1800 : 36;
        side = 2 * half + 1;
        value = new float[(int) Math.pow(side, candidates - 1) * states];
        Arrays.fill(value, START);
    }

    public static void main(String[] args) throws IOException {
        for (String file : args) {
            System.out.println(file + ": "
                    + Figures.round(new Optimum(ModelFiles.read(Source.of(Path.of(file)))).solve(), 3));
        }
    }

    private double solve() {
        int cells = value.length / states;
        int[] needed = IntStream.range(0, cells).filter(this::isNearUndecided).toArray();
        int start = cells / 2 * states + model.start().states()[0];
        for (double before = Double.POSITIVE_INFINITY; Math.abs(before - value[start]) > PRECISION; ) {
            before = value[start];
            for (int i = 0; i < 2 * needed.length; i++) {
                update(needed[Math.min(i, 2 * needed.length - 1 - i)], i < needed.length);
            }
        }
        return value[start];
    }

    private boolean isNearUndecided(int cell) {
        double[] sorted = logLikelihoods(cell);
        Arrays.sort(sorted);
        double slack = 2 * REACH / half;
        double lead = Math.log((candidates - 1) * model.threshold(0) / (1 - model.threshold(0)));
        return sorted[candidates - 1] - sorted[0] <= REACH + slack
                && sorted[candidates - 1] - sorted[candidates - 2] <= lead + slack;
    }

    private void update(int cell, boolean forwards) {
        ChoiceGraph graph = mdp.graph();
        double[] logs = logLikelihoods(cell);
        double[] belief = belief(logs);
        for (int i = 0; i < states; i++) {
            int state = forwards ? i : states - 1 - i;
            double best = Double.POSITIVE_INFINITY;
            for (int choice = graph.firstChoice()[state]; choice < graph.firstChoice()[state + 1]; choice++) {
                double sum = 1;
                for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
                    sum += mdp.isShared(choice)
                            ? mdp.probability(choice, 0, edge) * value[cell * states + graph.successor()[edge]]
                            : weighed(choice, edge, logs, belief);
                }
                best = Math.min(best, sum);
            }
            value[cell * states + state] = (float) best;
        }
    }

    /** An edge's probability times the value after it, interpolated between the corners of its cell. */
    private double weighed(int choice, int edge, double[] logs, double[] belief) {
        double chance = 0;
        double[] after = new double[candidates];
        double top = Double.NEGATIVE_INFINITY;
        for (int k = 0; k < candidates; k++) {
            chance += belief[k] * mdp.probability(choice, k, edge);
            after[k] = logs[k] + Math.log(mdp.probability(choice, k, edge));
            top = Math.max(top, after[k]);
        }
        if (Arrays.stream(belief(after)).max().orElseThrow() >= model.threshold(0)) {
            return 0;
        }
        double sum = 0;
        double floor = top - REACH + 1e-9;
        for (int corner = 0; corner < 1 << (candidates - 1); corner++) {
            double weight = 1;
            int cell = 0;
            for (int k = candidates - 1; k > 0; k--) {
                double position = (Math.max(floor, after[k]) - Math.max(floor, after[0])) * half / REACH + half;
                int up = corner >> (k - 1) & 1;
                weight *= up == 1 ? position % 1 : 1 - position % 1;
                cell = cell * side + (int) position + up;
            }
            sum += weight * value[cell * states + mdp.graph().successor()[edge]];
        }
        return chance * sum;
    }

    private double[] logLikelihoods(int cell) {
        double[] logs = new double[candidates];
        for (int k = 1, rest = cell; k < candidates; k++, rest /= side) {
            logs[k] = (rest % side - half) * REACH / half;
        }
        return logs;
    }

    private static double[] belief(double[] logs) {
        double[] belief = new double[logs.length];
        double total = 0;
        for (int k = 0; k < logs.length; k++) {
            belief[k] = Math.exp(logs[k]);
            total += belief[k];
        }
        for (int k = 0; k < logs.length; k++) {
            belief[k] /= total;
        }
        return belief;
    }
}
