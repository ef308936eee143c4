package dev.discern.engine.reach;

import dev.discern.engine.Cores;
import dev.discern.engine.graph.Mdp;
import dev.discern.engine.graph.Prefetch;
import dev.discern.engine.graph.StrongComponents;
import dev.discern.engine.reach.block.Bounds;
import dev.discern.engine.reach.block.Goal;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicInteger;

/** Solves an MDP one strongly connected component at a time, each after all that it leads to. */
final class Topological {
    private static final int REPORT_EVERY = 1 << 14;

    private final Cycle.Context context;
    private final StrongComponents components;
    private final BitSet settled;
    private final Clock clock;
    private final Backup backup;
    private final Prefetch prefetch;
    /** Widths add up along a path, so the cycles share the tolerance by size. */
    private final double share;

    private final AtomicInteger solvedInCycles = new AtomicInteger();
    private int solvedAlone;

    private Topological(Cycle.Context context, BitSet settled, double tolerance, Clock clock) {
        this.context = context;
        this.settled = settled;
        this.clock = clock;
        components = context.components();
        backup = new Backup(context.mdp(), context.payoff(), context.choices(), context.bounds());
        prefetch = new Prefetch(context.mdp().graph());
        share = 0.45 * tolerance / (components.members().length - components.count());
    }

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
        int[] place = new int[components.count() < members.length ? members.length : 0];
        for (int i = 0; i < place.length; i++) {
            place[members[i]] = i;
        }
        Cycle.Context context = new Cycle.Context(mdp, payoff, choices, bounds, components, place);
        new Topological(context, settled, tolerance, clock).run(Stages.of(mdp.graph(), choices, components));
        return bounds;
    }

    private void run(Stages stages) {
        int[] first = stages.firstOfPart();
        for (int part = 0; part + 2 < first.length; part += 2) {
            solveTogether(stages.components(), first[part], first[part + 1]);
            for (int at = first[part + 1]; at < first[part + 2]; at++) {
                solve(stages.components()[at]);
            }
        }
    }

    private void solveTogether(int[] order, int from, int to) {
        if (from < to) {
            Cores.share(to - from, (core, number) -> solveCycle(order[from + number]));
        }
    }

    private void solve(int component) {
        int at = components.firstMember(component);
        int state = components.members()[at];
        if (components.size(component) > 1) {
            solveCycle(component);
            return;
        }
        if (solvedAlone++ % REPORT_EVERY == 0) {
            report();
        }
        if (at % Prefetch.BATCH == 0) {
            prefetch.states(components.members(), at, Math.min(at + Prefetch.BATCH, components.members().length))
                    .byEdge(context.mdp().probability())
                    .bySuccessor(context.bounds().lower())
                    .bySuccessor(context.bounds().upper());
        }
        if (!settled.get(state)) {
            backup.solve(state);
        }
    }

    private void solveCycle(int component) {
        report();
        int size = components.size(component);
        new Cycle(context, component).solve(new Goal(context.payoff().sense(), share * (size - 1), clock));
        solvedInCycles.addAndGet(size);
    }

    private void report() {
        clock.advanceTo((double) (solvedAlone + solvedInCycles.get()) / components.members().length);
    }
}
