package dev.discern.engine.track;

import dev.discern.engine.model.Model;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * When a group may be named. Its threshold is asked of the posterior, of the evidence alone (all groups equally likely
 * beforehand), and of the evidence against each single candidate outside the group. The last bounds the chance of a
 * wrong verdict for each candidate, whatever the priors.
 */
final class VerdictRule {
    /** Forgives rounding where the evidence meets a threshold exactly, as 7 × 7 meets 0.98. */
    private static final double SLACK = 1 - 1e-12;

    private final int[] groupOf;
    private final double[] prior;
    private final double[] groupPrior;
    private final double[] shareOfGroup;
    private final double[] neededOdds;

    VerdictRule(Model model) {
        groupOf = model.groups().groupOf();
        prior = model.prior();
        groupPrior = new double[model.groups().count()];
        for (int candidate = 0; candidate < prior.length; candidate++) {
            groupPrior[groupOf[candidate]] += prior[candidate];
        }
        shareOfGroup = new double[prior.length];
        Arrays.setAll(shareOfGroup, candidate -> prior[candidate] / groupPrior[groupOf[candidate]]);
        neededOdds = IntStream.range(0, groupPrior.length)
                .mapToDouble(group -> oddsNeeded(model.threshold(group)))
                .toArray();
    }

    static double oddsNeeded(double threshold) {
        return SLACK * threshold / (1 - threshold);
    }

    /** Fills the step's beliefs, its leading group and the odds that the rule grants that group. */
    void weigh(Track track, Step step) {
        double[] belief = step.belief;
        double evidenceTotal = 0;
        double total = 0;
        double most = 0;
        int likeliest = 0;
        for (int candidate = 0; candidate < belief.length; candidate++) {
            double evidence = track.evidence.get(candidate);
            double weight = track.posterior == null ? prior[candidate] * evidence : track.posterior.get(candidate);
            step.evidence[candidate] = evidence;
            belief[candidate] = weight;
            evidenceTotal += evidence;
            total += weight;
            if (weight > most) {
                most = weight;
                likeliest = candidate;
            }
        }
        step.evidenceTotal = evidenceTotal;
        step.likeliest = likeliest;
        if (groupPrior.length == belief.length) {
            weighCandidates(step, total);
        } else {
            weighGroups(step, total);
        }
    }

    /** The usual case, in one pass: each group is one candidate. */
    private void weighCandidates(Step step, double total) {
        int likeliest = step.likeliest;
        double otherEvidence = 0;
        double doubt = 0;
        for (int candidate = 0; candidate < groupOf.length; candidate++) {
            double belief = step.belief[candidate] / total;
            double other = candidate == likeliest ? 0 : 1;
            step.belief[candidate] = belief;
            step.groupBelief[groupOf[candidate]] = belief;
            otherEvidence += other * step.evidence[candidate];
            doubt += other * belief;
        }
        step.leader = groupOf[likeliest];
        step.odds = Math.min(step.belief[likeliest] / doubt, step.evidence[likeliest] / otherEvidence);
    }

    private void weighGroups(Step step, double total) {
        double[] groupBelief = step.groupBelief;
        Arrays.fill(groupBelief, 0);
        int leader = 0;
        for (int candidate = 0; candidate < groupOf.length; candidate++) {
            int group = groupOf[candidate];
            step.belief[candidate] /= total;
            groupBelief[group] += step.belief[candidate];
            leader = groupBelief[group] > groupBelief[leader] ? group : leader;
        }
        step.leader = leader;
        step.odds = odds(step, leader);
    }

    boolean isMet(Track track, Step step) {
        if (neededOdds[step.leader] < Double.POSITIVE_INFINITY) {
            return step.odds >= neededOdds[step.leader];
        }
        for (int candidate = 0; candidate < groupOf.length; candidate++) {
            if (groupOf[candidate] != step.leader && track.evidence.isPossible(candidate)) {
                return false;
            }
        }
        return true;
    }

    /** How many times likelier an outcome is under a group than under all others. */
    double ratio(double[] likelihood, int group) {
        double inside = 0;
        double outside = 0;
        double outsidePrior = 0;
        for (int candidate = 0; candidate < likelihood.length; candidate++) {
            if (groupOf[candidate] == group) {
                inside += shareOfGroup[candidate] * likelihood[candidate];
            } else {
                outside += prior[candidate] * likelihood[candidate];
                outsidePrior += prior[candidate];
            }
        }
        return inside == 0 ? 0 : inside * outsidePrior / outside;
    }

    private double odds(Step step, int group) {
        double own = 0;
        double otherGroups = 0;
        double strongestOther = 0;
        double doubt = 0;
        for (int candidate = 0; candidate < groupOf.length; candidate++) {
            double evidence = step.evidence[candidate];
            if (groupOf[candidate] == group) {
                own += shareOfGroup[candidate] * evidence;
            } else {
                otherGroups += shareOfGroup[candidate] * evidence;
                strongestOther = evidence > strongestOther ? evidence : strongestOther;
                doubt += step.belief[candidate];
            }
        }
        return Math.min(step.groupBelief[group] / doubt, own / Math.max(otherGroups, strongestOther));
    }
}
