package dev.discern.engine.bounds;

import dev.discern.engine.Progress;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Groups;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.Pairs;
import dev.discern.engine.policy.Policy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Bounds on the chance that the likeliest candidate after t transitions is not the true one, under a uniform policy
 * (Duan et al., arXiv 2112.12338: the lemma for two hypotheses, and the one for several, which contains it). Beliefs
 * use the model's prior, while targets are drawn from a true prior that may differ.
 */
public final class ErrorBounds {
    /** The most transitions that are followed in search of the wanted error. */
    public static final int MAX_HORIZON = 1_000_000;

    private static final long MOST_WORK = 4_000_000_000L;
    private static final int LEAST_STEPS = 1000;
    private static final double NEGLIGIBLE = 1e-7;

    /**
     * One pair's Bhattacharyya coefficient.
     *
     * @param coefficients after 0, 1, 2 and so on transitions
     * @param decay the factor by which it shrinks at each transition in the long run
     */
    public record Curve(int first, int second, double[] coefficients, double decay) {}

    private final Model model;
    private final double[] truePrior;
    private final double wantedError;
    private final double mismatch;
    private final List<Curve> curves = new ArrayList<>();
    /** The upper bound without the mismatch, as far as any pair was followed; it never rises. */
    private double[] sum = {0};

    /** Keeps the curves up to {@code horizon} transitions. */
    public ErrorBounds(Policy policy, double[] truePrior, int horizon, double wantedError, Progress progress) {
        model = policy.model();
        this.truePrior = truePrior;
        this.wantedError = wantedError;
        double[] prior = model.prior();
        mismatch = IntStream.range(0, prior.length)
                .mapToDouble(i -> truePrior[i] / prior[i])
                .max()
                .orElseThrow();
        Pairs pairs = Pairs.among(CandidateSet.all(prior.length).toArray(), model.groups());
        for (int pair = 0; pair < pairs.count(); pair++) {
            progress.report("following each pair", (double) pair / pairs.count());
            int first = pairs.first()[pair];
            int second = pairs.second()[pair];
            PairChain chain = new PairChain(policy, first, second);
            int most = (int) Math.min(MAX_HORIZON, Math.max(LEAST_STEPS, MOST_WORK / pairs.count() / chain.size()));
            double[] coefficients =
                    chain.coefficients(horizon, most, NEGLIGIBLE * wantedError / mismatch / prior.length);
            add(coefficients, Math.sqrt(prior[first] * prior[second]));
            curves.add(new Curve(first, second, Arrays.copyOf(coefficients, horizon + 1), chain.decay(most)));
        }
    }

    public List<Curve> curves() {
        return curves;
    }

    /** At most 1. */
    public double upper(int transitions) {
        return Math.min(1, mismatch * sum[Math.min(transitions, sum.length - 1)]);
    }

    /** With groups, each other group counts by one member only, since confusions with its members are one event. */
    public double lower(int transitions) {
        Groups groups = model.groups();
        double[][] strongest = new double[truePrior.length][groups.count()];
        for (Curve curve : curves) {
            double coefficient = curve.coefficients()[transitions];
            double term = Math.min(truePrior[curve.first()], truePrior[curve.second()]) * coefficient * coefficient / 2;
            int firstGroup = groups.groupOf()[curve.first()];
            int secondGroup = groups.groupOf()[curve.second()];
            strongest[curve.first()][secondGroup] = Math.max(strongest[curve.first()][secondGroup], term);
            strongest[curve.second()][firstGroup] = Math.max(strongest[curve.second()][firstGroup], term);
        }
        return Arrays.stream(strongest)
                .mapToDouble(terms -> Arrays.stream(terms).sum())
                .max()
                .orElseThrow();
    }

    /** The slowest pair's. */
    public double decay() {
        return curves.stream().mapToDouble(Curve::decay).max().orElseThrow();
    }

    /** The fewest transitions after which the upper bound is within the wanted error, if that was seen. */
    public OptionalInt horizonForWantedError() {
        return IntStream.range(0, sum.length)
                .filter(t -> upper(t) <= wantedError)
                .findFirst();
    }

    /** A curve that stops early goes on at its last value, which bounds it from above. */
    private void add(double[] coefficients, double weight) {
        double[] old = sum;
        sum = new double[Math.max(old.length, coefficients.length)];
        Arrays.setAll(
                sum,
                t -> old[Math.min(t, old.length - 1)] + weight * coefficients[Math.min(t, coefficients.length - 1)]);
    }
}
