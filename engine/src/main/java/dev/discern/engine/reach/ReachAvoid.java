package dev.discern.engine.reach;

import dev.discern.engine.Progress;
import dev.discern.engine.graph.Mdp;
import dev.discern.engine.reach.block.Bounds;
import java.util.Arrays;
import java.util.BitSet;

/** Optimal values for every state, with no horizon, and a deterministic stationary policy that attains them. */
public final class ReachAvoid {
    /** The payoff up to which one pass is enough for an absolute precision. */
    private static final double USUAL_PAYOFF = 100;

    private ReachAvoid() {}

    /** The greatest probability of reaching the target before the avoid set, within the standard limits. */
    public static Solution solve(Mdp mdp, BitSet target, BitSet avoid, Progress progress) {
        return solve(new Problem(mdp, target, avoid, Objective.reach()), Limits.untimed(progress));
    }

    public static Solution solve(Problem problem, Limits limits) {
        return solve(problem, problem.mdp().graph().allChoices(), limits.precision(), new Clock(limits));
    }

    /** The same over the allowed choices, of which each state needs one. */
    static Solution solve(Problem problem, BitSet allowed, double precision, Clock clock) {
        Payoff payoff = new Payoff(problem);
        if (!problem.objective().isSigned()) {
            return payoff.finish(Topological.solve(problem, allowed, precision, clock), precision, clock);
        }
        double scale = Double.isFinite(payoff.greatest()) ? payoff.greatest() : USUAL_PAYOFF;
        Bounds bounds = Topological.solve(problem, allowed, precision / scale, clock);
        double greatest =
                Arrays.stream(bounds.lower()).filter(Double::isFinite).max().orElse(0);
        Solution first = payoff.finish(bounds, precision, clock);
        if (first.status() != Solution.Status.ROUNDING_LIMIT || greatest <= scale) {
            return first;
        }
        Solution second =
                payoff.finish(Topological.solve(problem, allowed, precision / greatest, clock), precision, clock);
        return second.status() == Solution.Status.OUT_OF_TIME
                ? new Solution(first.lower(), first.upper(), first.choice(), second.status())
                : second;
    }
}
