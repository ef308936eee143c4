package dev.discern.engine.policy;

import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.model.Pairs;

/**
 * Chooses by a plan's table, which says for each choice and pair of candidates how much worse the choice is for that
 * pair than the pair's best (see {@link PairValues}). The pairs weigh as they do in the paper's error bound.
 */
final class Regrets {
    /** Scores within this of each other, relatively, are a tie. */
    private static final double TIE = 1e-4;

    private final MultiMdp mdp;
    private final Plan plan;
    private final Pairs pairs;

    Regrets(Model model, Plan plan) {
        this.mdp = model.mdp();
        this.plan = plan;
        pairs = Pairs.among(
                plan.regrets().length == 0 ? new int[0] : plan.members().toArray(), model.groups());
    }

    /** The local choice for a local state; {@code draw} breaks ties. */
    int choose(int local, double[] belief, int draw) {
        if (pairs.count() == 1) {
            return least(local, new float[] {1}, 0, draw);
        }
        float[] weights = new float[pairs.count()];
        int heaviest = weigh(belief, weights);
        int blended = least(local, weights, 0, draw);
        int choice = plan.region().modelChoice(local, blended);
        if (mdp.rowOf(choice, pairs.first()[heaviest]) != mdp.rowOf(choice, pairs.second()[heaviest])) {
            return blended;
        }
        // The blend can dither for ever between places that serve different pairs; one pair alone cannot.
        return least(local, new float[] {1}, heaviest, draw);
    }

    private int weigh(double[] belief, float[] weights) {
        double[] roots = new double[belief.length];
        for (int candidate = 0; candidate < belief.length; candidate++) {
            roots[candidate] = Math.sqrt(belief[candidate]);
        }
        int heaviest = 0;
        for (int pair = 0; pair < weights.length; pair++) {
            weights[pair] = (float) (roots[pairs.first()[pair]] * roots[pairs.second()[pair]]);
            heaviest = weights[pair] > weights[heaviest] ? pair : heaviest;
        }
        return heaviest;
    }

    private int least(int local, float[] weights, int firstPair, int draw) {
        int[] firstChoice = plan.region().firstChoice();
        float[] table = plan.regrets();
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        int ties = 0;
        int rest = draw;
        for (int at = firstChoice[local]; at < firstChoice[local + 1]; at++) {
            if (!plan.playable().get(at)) {
                continue;
            }
            int offset = at * pairs.count() + firstPair;
            float score = 0;
            for (int pair = 0; pair < weights.length; pair++) {
                score += weights[pair] * table[offset + pair];
            }
            if (best < 0 || score < least * (1 - TIE)) {
                best = at;
                least = score;
                ties = 1;
            } else if (score <= least * (1 + TIE)) {
                ties++;
                best = rest % ties == 0 ? at : best;
                rest = Integer.rotateRight(rest * 0x9E3779B9, 13) >>> 1;
            }
        }
        return best;
    }
}
