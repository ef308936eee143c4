package dev.discern.engine.reach;

import dev.discern.engine.graph.Mdp;
import dev.discern.engine.graph.StrongComponents;
import dev.discern.engine.reach.block.Bounds;
import dev.discern.engine.reach.block.Goal;
import java.util.BitSet;

/** Solves an MDP one strongly connected component at a time, each after all that it leads to. */
final class Topological {
    private static final int REPORT_EVERY = 1 << 14;

    private Topological() {}

    /** Bounds the payoff of the best policy over the allowed choices, within a relative tolerance if it can. */
    static Bounds solve(Problem problem, BitSet allowed, double tolerance, Clock clock) {
        Mdp mdp = problem.mdp();
        Payoff payoff = new Payoff(problem);
        Bounds bounds = payoff.start(allowed);
        BitSet settled = problem.stops();
        BitSet choices = mdp.graph().choicesOutside(settled);
        choices.and(allowed);
        if (problem.objective().hasRewards()) {
            Unbounded.settle(mdp.graph(), payoff, choices, settled, bounds);
        }
        StrongComponents components = StrongComponents.of(mdp.graph(), choices);
        int[] members = components.members();
        int[] place = new int[members.length];
        for (int i = 0; i < members.length; i++) {
            place[members[i]] = i;
        }
        Cycle.Context context = new Cycle.Context(mdp, payoff, choices, bounds, components, place);
        Backup backup = new Backup(mdp, payoff, choices, bounds);
        // Widths add up along a path, so the cycles share the tolerance by size.
        double share = 0.45 * tolerance / (members.length - components.count());
        for (int component = 0; component < components.count(); component++) {
            int from = components.firstMember(component);
            int size = components.firstMember(component + 1) - from;
            if (size > 1 || component % REPORT_EVERY == 0) {
                clock.advanceTo((double) from / members.length);
            }
            if (size > 1) {
                new Cycle(context, component).solve(new Goal(payoff.sense(), share * (size - 1), clock));
            } else if (!settled.get(members[from])) {
                backup.solve(members[from]);
            }
        }
        return bounds;
    }
}
