package dev.discern.engine.policy;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Point-based value iteration for the expected cost to a verdict. The verdict rule is not linear in the belief, so a
 * verdict is given a price for being wrong, under which stopping begins to pay just where the rule is met.
 */
final class Backups {
    private static final float LEAST_GAIN = 0.002f;
    /** The rest of the cost to a verdict goes on the way to where the evidence is. */
    private static final double SHARE_SPENT_ON_EVIDENCE = 0.8;

    private final Policy base;
    private final Model model;
    private final MultiMdp mdp;
    private final int candidates;
    private final Planes[] planes;
    private final List<Planes> met = new ArrayList<>();
    /** For each group and candidate, the odds against the candidate that a verdict for the group needs; 0 inside it. */
    private final float[][] neededOdds;

    private final float costPerNat;
    private final float unknownCost;
    private final float[] weights;
    private final float[] plane;
    private final float[] best;
    private long work;

    /** Takes a policy that says which choices are playable, and its mean cost to a verdict. */
    Backups(Policy base, double meanCost) {
        this.base = base;
        model = base.model();
        mdp = model.mdp();
        candidates = mdp.candidateCount();
        planes = new Planes[mdp.states().size()];
        Arrays.fill(planes, new Planes(mdp));
        weights = new float[candidates];
        plane = new float[candidates];
        best = new float[candidates];
        neededOdds = new float[model.groups().count()][];
        Arrays.setAll(neededOdds, this::oddsAgainstEach);
        double nats = Math.log((neededOdds.length - 1) * neededOdds(model, 0));
        costPerNat = (float) (SHARE_SPENT_ON_EVIDENCE * meanCost / Math.max(1, nats));
        unknownCost = (float) (2 * meanCost);
    }

    /** Multiplications so far: a measure of time that is the same on every machine. */
    long work() {
        return work;
    }

    int choose(int state, float[] belief) {
        int lowest = planes[state].lowest(belief);
        work += (long) planes[state].size() * candidates;
        return lowest < 0 ? Lookahead.NO_CHOICE : planes[state].choice(lowest);
    }

    /** Adds the plane that is best at a belief, given those of the next states, if it is better than what there is. */
    void backUp(int state, float[] belief) {
        int bestChoice = Lookahead.NO_CHOICE;
        float least = Float.POSITIVE_INFINITY;
        for (int choice : base.playable(state, CandidateSet.where(candidates, candidate -> belief[candidate] > 0))) {
            planeOf(choice, belief);
            float cost = dot(plane, belief);
            if (cost < least) {
                least = cost;
                bestChoice = choice;
                System.arraycopy(plane, 0, best, 0, candidates);
            }
        }
        int lowest = planes[state].lowest(belief);
        if (least < planes[state].lowestCost() * (1 - LEAST_GAIN)) {
            if (planes[state].size() == 0) {
                // States that no track has met share one empty set.
                planes[state] = new Planes(mdp);
                met.add(planes[state]);
            }
            planes[state].add(bestChoice, best);
        } else if (lowest >= 0) {
            planes[state].use(lowest);
        }
    }

    void prune(int most) {
        met.forEach(ofState -> ofState.prune(most));
    }

    Lookahead lookahead(int horizon) {
        int[] firstPlane = new int[planes.length + 1];
        IntArrayList choices = new IntArrayList();
        FloatArrayList costs = new FloatArrayList();
        int[] firstChoice = mdp.graph().firstChoice();
        for (int state = 0; state < planes.length; state++) {
            if (firstChoice[state + 1] - firstChoice[state] > 1) {
                planes[state].appendTo(choices, costs);
            }
            firstPlane[state + 1] = choices.size();
        }
        return new Lookahead(horizon, firstPlane, choices.toIntArray(), costs.toFloatArray());
    }

    private void planeOf(int choice, float[] belief) {
        ChoiceGraph graph = mdp.graph();
        Arrays.fill(plane, (float) model.cost(choice));
        for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
            int likeliest = 0;
            for (int candidate = 0; candidate < candidates; candidate++) {
                // The floor gives a sensible way on to candidates that the belief has ruled out.
                weights[candidate] = (belief[candidate] + 1e-12f) * (float) mdp.probability(choice, candidate, edge);
                likeliest = weights[candidate] > weights[likeliest] ? candidate : likeliest;
            }
            float[] odds = neededOdds[model.groups().groupOf()[likeliest]];
            Planes next = planes[graph.successor()[edge]];
            boolean stops = dot(odds, weights) <= 1.00001f * weightWithout(odds);
            int lowest = stops ? -1 : next.lowest(weights);
            work += (long) (stops ? 4 : 4 + next.size()) * candidates;
            for (int candidate = 0; candidate < candidates; candidate++) {
                float rest = stops
                        ? costPerNat * odds[candidate]
                        : lowest < 0 ? unknownCost + costPerNat * odds[candidate] : next.cost(lowest, candidate);
                plane[candidate] += (float) mdp.probability(choice, candidate, edge) * rest;
            }
        }
    }

    /** The weight of the group for which these are the needed odds. */
    private float weightWithout(float[] odds) {
        float weight = 0;
        for (int candidate = 0; candidate < candidates; candidate++) {
            weight += odds[candidate] == 0 ? weights[candidate] : 0;
        }
        return weight;
    }

    /** The evidence alone must meet the threshold too, which asks more of a group that was likely beforehand. */
    private float[] oddsAgainstEach(int group) {
        int[] groupOf = model.groups().groupOf();
        double groupPrior = 0;
        int others = 0;
        for (int candidate = 0; candidate < candidates; candidate++) {
            groupPrior += groupOf[candidate] == group ? model.prior()[candidate] : 0;
            others += groupOf[candidate] == group ? 0 : 1;
        }
        float[] odds = new float[candidates];
        for (int candidate = 0; candidate < candidates; candidate++) {
            double headStart = groupPrior / model.prior()[candidate] * (neededOdds.length - 1) / others;
            odds[candidate] =
                    groupOf[candidate] == group ? 0 : (float) (neededOdds(model, group) * Math.max(1, headStart));
        }
        return odds;
    }

    /** Where only proof will do, very long odds stand in for it. */
    static double neededOdds(Model model, int group) {
        return Math.min(1e6, model.threshold(group) / (1 - model.threshold(group)));
    }

    private static float dot(float[] left, float[] right) {
        float sum = 0;
        for (int i = 0; i < left.length; i++) {
            sum += left[i] * right[i];
        }
        return sum;
    }
}
