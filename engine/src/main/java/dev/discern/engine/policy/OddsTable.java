package dev.discern.engine.policy;

import dev.discern.engine.Progress;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The optimal policy for two candidates, whose belief is one number: dynamic programming over the state and a grid of
 * log-odds between the two verdicts.
 */
final class OddsTable {
    private static final int BINS = 129;
    private static final long MOST_WORK = 4_000_000_000L;
    /** Longer tracks gather evidence in steps too fine for the grid. */
    private static final double LONGEST_MEAN = 1000;

    private static final int SWEEPS_PER_TRANSITION = 8;
    private static final double PRECISION = 1e-4;

    private final Model model;
    private final MultiMdp mdp;
    private final ChoiceGraph graph;
    private final Plan plan;
    private final double lowest;
    private final double width;
    /** For each bin, the belief in the first candidate. */
    private final float[] belief = new float[BINS];

    private final float[] value;
    private final float[] choiceValue = new float[BINS];

    private OddsTable(Policy base) {
        model = base.model();
        mdp = model.mdp();
        graph = mdp.graph();
        plan = base.plans().get(0);
        double headStart = Math.log(model.prior()[0] / model.prior()[1]);
        lowest = Math.min(0, headStart) - neededLogOdds(1);
        width = (Math.max(0, headStart) + neededLogOdds(0) - lowest) / (BINS - 1);
        for (int bin = 0; bin < BINS; bin++) {
            belief[bin] = (float) (1 / (1 + Math.exp(-lowest - bin * width)));
        }
        value = new float[graph.stateCount() * BINS];
    }

    static boolean suits(Model model, double meanTransitions) {
        return model.mdp().candidateCount() == 2
                && meanTransitions <= LONGEST_MEAN
                && sweeps(meanTransitions) * BINS * model.mdp().graph().edgeCount() <= MOST_WORK;
    }

    /** Takes a policy that says which choices are playable, and its mean number of transitions to a verdict. */
    static Lookahead solve(Policy base, double meanTransitions, Progress progress) {
        OddsTable table = new OddsTable(base);
        long sweeps = sweeps(meanTransitions);
        for (int sweep = 0; sweep < sweeps && table.sweep(sweep % 2 == 0) > PRECISION; sweep++) {
            progress.report("looking ahead", (double) sweep / sweeps);
        }
        return table.lookahead((int) sweeps);
    }

    private static long sweeps(double meanTransitions) {
        return (long) (SWEEPS_PER_TRANSITION * (meanTransitions + 10));
    }

    private double neededLogOdds(int candidate) {
        return Math.log(Backups.neededOdds(model, model.groups().groupOf()[candidate]));
    }

    /** Gives the greatest relative rise. */
    private double sweep(boolean forwards) {
        float[] best = new float[BINS];
        int[] bestChoice = new int[BINS];
        float rise = 0;
        for (int i = 0; i < graph.stateCount(); i++) {
            int state = forwards ? i : graph.stateCount() - 1 - i;
            if (plan.winning().get(state)) {
                minimise(state, best, bestChoice);
                rise = Math.max(rise, 1 - value[state * BINS + BINS / 2] / best[BINS / 2]);
                System.arraycopy(best, 0, value, state * BINS, BINS);
            }
        }
        return rise;
    }

    private void minimise(int state, float[] best, int[] bestChoice) {
        Arrays.fill(best, Float.POSITIVE_INFINITY);
        BitSet playable = plan.playable();
        for (int choice = graph.firstChoice()[state]; choice < graph.firstChoice()[state + 1]; choice++) {
            if (playable.get(choice)) {
                evaluate(choice);
                for (int bin = 0; bin < BINS; bin++) {
                    if (choiceValue[bin] < best[bin]) {
                        best[bin] = choiceValue[bin];
                        bestChoice[bin] = choice;
                    }
                }
            }
        }
    }

    private void evaluate(int choice) {
        Arrays.fill(choiceValue, (float) model.cost(choice));
        for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
            double first = mdp.probability(choice, 0, edge);
            double second = mdp.probability(choice, 1, edge);
            // An outcome that only one candidate allows is a verdict, as is any that leaves the grid.
            double shift = first == 0 || second == 0 ? BINS : Math.log(first / second) / width;
            int whole = (int) Math.floor(shift);
            float part = (float) (shift - whole);
            int up = part > 0 ? 1 : 0;
            int next = graph.successor()[edge] * BINS + whole;
            for (int bin = Math.max(0, -whole); bin < Math.min(BINS, BINS - whole - up); bin++) {
                float chance = (float) second + belief[bin] * (float) (first - second);
                choiceValue[bin] += chance * (value[next + bin] + part * (value[next + bin + up] - value[next + bin]));
            }
        }
    }

    /** Planes whose lowest changes exactly where the best choice does. */
    private Lookahead lookahead(int horizon) {
        int[] firstPlane = new int[graph.stateCount() + 1];
        IntArrayList choices = new IntArrayList();
        FloatArrayList costs = new FloatArrayList();
        int[] bestChoice = new int[BINS];
        for (int state = 0; state < graph.stateCount(); state++) {
            if (plan.winning().get(state) && plan.playableCount(state) > 1) {
                minimise(state, new float[BINS], bestChoice);
                DoubleArrayList rootOdds = new DoubleArrayList();
                choices.add(bestChoice[0]);
                for (int bin = 1; bin < BINS; bin++) {
                    if (bestChoice[bin] != bestChoice[bin - 1]) {
                        choices.add(bestChoice[bin]);
                        rootOdds.add(Math.exp((lowest + (bin - 0.5) * width) / 2));
                    }
                }
                for (int plane = 0; plane <= rootOdds.size(); plane++) {
                    costs.add((float) rootOdds.subList(plane, rootOdds.size())
                            .doubleStream()
                            .map(root -> 1 / root)
                            .sum());
                    costs.add((float) rootOdds.subList(0, plane).doubleStream().sum());
                }
            }
            firstPlane[state + 1] = choices.size();
        }
        return new Lookahead(horizon, firstPlane, choices.toIntArray(), costs.toFloatArray());
    }
}
