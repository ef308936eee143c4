package dev.discern.engine.reach;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.reach.block.Bounds;
import java.util.BitSet;

/**
 * An objective restated so that nothing is negative, which is what keeps relative errors small: its value is
 * {@code offset + sense * payoff}. An objective that charges for each step becomes a cost to minimise.
 */
final class Payoff {
    /** Intervals narrower than this count as tight, since underflow blurs smaller values. */
    private static final double NEGLIGIBLE = 1e-240;

    private final Problem problem;
    private final Objective objective;
    private final int sense;
    private final double offset;

    Payoff(Problem problem) {
        this.problem = problem;
        objective = problem.objective();
        sense = objective.perStep() < 0 ? -1 : 1;
        offset = sense < 0 ? objective.onTarget() : Math.min(0, objective.onAvoid());
    }

    int sense() {
        return sense;
    }

    double discount() {
        return objective.discount();
    }

    double reward(int choice) {
        return sense * objective.reward(choice);
    }

    double unstopped() {
        return of(objective.unstopped());
    }

    /** No payoff is above this. */
    double greatest() {
        return objective.hasRewards() ? Double.POSITIVE_INFINITY : of(objective.onTarget());
    }

    /** New bounds that are exact in the states that stop, with the first allowed choice, or their best, in those. */
    Bounds start(BitSet allowed) {
        ChoiceGraph graph = problem.mdp().graph();
        int states = graph.stateCount();
        Bounds bounds = new Bounds(new double[states], new double[states], new int[states]);
        System.arraycopy(graph.firstChoice(), 0, bounds.policy(), 0, states);
        BitSet stops = problem.stops();
        for (int state = stops.nextSetBit(0); state >= 0; state = stops.nextSetBit(state + 1)) {
            double value = of(problem.target().get(state) ? objective.onTarget() : objective.onAvoid());
            for (int choice = graph.firstChoice()[state];
                    objective.rewards().length > 0 && choice < graph.firstChoice()[state + 1];
                    choice++) {
                if (allowed.get(choice) && objective.reward(choice) >= value) {
                    value = objective.reward(choice);
                    bounds.policy()[state] = choice;
                }
            }
            bounds.lower()[state] = value;
            bounds.upper()[state] = value;
        }
        return bounds;
    }

    /** Turns bounds on the payoff, in place, into bounds on the objective. */
    Solution finish(Bounds bounds, double precision, Clock clock) {
        double[] lower = bounds.lower();
        double[] upper = bounds.upper();
        for (int state = 0; objective.isSigned() && state < lower.length; state++) {
            double low = sense > 0 ? lower[state] : -upper[state];
            double high = sense > 0 ? upper[state] : -lower[state];
            lower[state] = shifted(low, -1);
            upper[state] = shifted(high, 1);
        }
        boolean tight = isTight(lower, upper, precision);
        Solution.Status shortfall = clock.hasExpired() ? Solution.Status.OUT_OF_TIME : Solution.Status.ROUNDING_LIMIT;
        return new Solution(lower, upper, bounds.policy(), tight ? Solution.Status.CONVERGED : shortfall);
    }

    /** Whether all of these intervals on the objective are within the precision. */
    boolean isTight(double[] lower, double[] upper, double precision) {
        boolean signed = objective.isSigned();
        for (int state = 0; state < lower.length; state++) {
            double allowed = signed ? precision : precision * lower[state] + NEGLIGIBLE;
            if (lower[state] != upper[state] && !(upper[state] - lower[state] <= allowed)) {
                return false;
            }
        }
        return true;
    }

    private double of(double value) {
        return sense * (value - offset);
    }

    /** Adds the offset, and rounds outwards unless whole numbers make that exact. */
    private double shifted(double payoff, int side) {
        double sum = offset + payoff;
        boolean exact = Math.rint(offset) == offset && Math.rint(payoff) == payoff && Math.abs(sum) < 0x1p52;
        return exact || Double.isInfinite(sum) ? sum : sum + side * 2 * Math.ulp(Math.abs(offset) + Math.abs(payoff));
    }
}
