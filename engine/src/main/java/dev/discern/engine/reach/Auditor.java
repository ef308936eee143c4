package dev.discern.engine.reach;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.EndComponents;
import dev.discern.engine.graph.Predecessors;
import dev.discern.engine.graph.Reachability;
import dev.discern.engine.reach.Audit.Fault;
import dev.discern.engine.reach.Audit.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Audits a stationary policy. Only a shortfall that the intervals prove to exceed the precision counts against it. */
public final class Auditor {
    /** Values are found this much more precisely than they are compared. */
    private static final double SHARPER = 0.1;

    private final Problem problem;
    private final double precision;
    private final int[] policy;
    private final BitSet played = new BitSet();
    private final Solution optimum;
    private final Solution value;
    private final Predecessors predecessors;
    private final List<Fault> faults = new ArrayList<>();

    private Auditor(Problem problem, int[] given, Limits limits) {
        this.problem = problem;
        precision = limits.precision();
        ChoiceGraph graph = problem.mdp().graph();
        Clock clock = new Clock(limits);
        optimum = solve(graph.allChoices(), clock);
        policy = new int[given.length];
        Arrays.setAll(policy, state -> given[state] == Schedule.NO_CHOICE ? optimum.choice()[state] : given[state]);
        Arrays.stream(policy).forEach(played::set);
        value = solve(played, clock);
        played.and(graph.choicesOutside(problem.stops()));
        predecessors = Predecessors.of(graph, played);
    }

    /** Where {@code policy} has {@link Schedule#NO_CHOICE}, an optimal choice stands in. */
    public static Audit audit(Problem problem, int[] policy, Limits limits) {
        return new Auditor(problem, policy, limits).judge();
    }

    /** The states in which a policy is proved to earn less than the optimum by more than the precision. */
    static BitSet shortfall(Objective objective, Solution optimum, Solution value, double precision) {
        BitSet states = new BitSet();
        for (int state = 0; state < value.upper().length; state++) {
            if (fallsShort(objective, optimum.lower()[state], value.upper()[state], precision)) {
                states.set(state);
            }
        }
        return states;
    }

    static boolean fallsShort(Objective objective, double best, double earned, double precision) {
        return earned < (objective.isSigned() ? best - precision : best * (1 - precision));
    }

    static List<Fault> worstFirst(List<Fault> faults) {
        return faults.stream()
                .sorted(Comparator.comparingDouble(Fault::loss).reversed())
                .toList();
    }

    private Solution solve(BitSet allowed, Clock clock) {
        Solution sharp = ReachAvoid.solve(problem, allowed, precision * SHARPER, clock);
        boolean tight = new Payoff(problem).isTight(sharp.lower(), sharp.upper(), precision);
        return tight ? new Solution(sharp.lower(), sharp.upper(), sharp.choice(), Solution.Status.CONVERGED) : sharp;
    }

    private Audit judge() {
        BitSet failing = shortfall(problem.objective(), optimum, value, precision);
        BitSet stalling = Reachability.possible(predecessors, played, traps(failing));
        stalling.and(failing);
        BitSet losing = new BitSet();
        failing.stream()
                .filter(state -> fallsShort(problem.objective(), optimum.lower()[state], actionValue(state), precision))
                .forEach(losing::set);
        BitSet wasteful = Reachability.possible(predecessors, played, losing);
        wasteful.and(failing);
        // What no loop and no single loss explains is the sum of many losses, each within the precision.
        BitSet creeping = (BitSet) failing.clone();
        creeping.andNot(stalling);
        creeping.andNot(wasteful);
        wasteful.or(creeping);
        losing.or(smallLosses(creeping));
        losing.stream().forEach(state -> blame(Kind.LOSES_VALUE, state, actionValue(state)));
        return new Audit(value, optimum, wasteful, stalling, worstFirst(faults));
    }

    /** The loops that the policy never leaves, where it earns less than it could. */
    private BitSet traps(BitSet failing) {
        int[] loopOf = EndComponents.of(predecessors, played).componentOf();
        BitSet traps = new BitSet();
        failing.stream().filter(state -> loopOf[state] != EndComponents.NONE).forEach(traps::set);
        traps.stream().forEach(state -> blame(Kind.NEVER_STOPS, state, value.upper()[state]));
        return traps;
    }

    /** Of the actions that these states come to, those proved to lose anything; failing that, all that may. */
    private BitSet smallLosses(BitSet from) {
        BitSet differing = new BitSet();
        BitSet proved = new BitSet();
        Reachability.from(problem.mdp().graph(), played, from).stream()
                .filter(state -> played.get(policy[state]) && policy[state] != optimum.choice()[state])
                .forEach(state -> {
                    differing.set(state);
                    if (actionValue(state) < optimum.lower()[state] - 1e-14 * Math.abs(optimum.lower()[state])) {
                        proved.set(state);
                    }
                });
        return proved.isEmpty() ? differing : proved;
    }

    /** At most what the policy's action earns if all goes optimally afterwards. */
    private double actionValue(int state) {
        int choice = policy[state];
        if (!played.get(choice)) {
            return value.upper()[state];
        }
        Objective objective = problem.objective();
        return objective.reward(choice) + objective.discount() * problem.mdp().expectation(choice, optimum.upper());
    }

    private void blame(Kind kind, int state, double earned) {
        // Where even the action is worth infinity, what is lost is lost by the policy as a whole.
        double kept = earned == Double.POSITIVE_INFINITY ? value.upper()[state] : earned;
        double loss = kept < optimum.lower()[state] ? optimum.lower()[state] - kept : 0;
        faults.add(new Fault(kind, state, policy[state], optimum.choice()[state], loss, 0));
    }
}
