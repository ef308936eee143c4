package dev.discern.engine.reach;

import dev.discern.engine.reach.Audit.Fault;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Audits a policy over a finite horizon. Nothing can be put off for ever there, so thrifty is the same as optimal. */
public final class HorizonAuditor {
    private final Problem problem;
    private final Schedule policy;
    private final Recursion recursion;
    private final Payoff payoff;
    private final double precision;
    private final int[] bestChoices;
    private final int[] ownChoices;
    private final Map<Integer, Fault> faults = new HashMap<>();
    private final BitSet stops;
    private final double[] optimum;
    private final double[] value;
    private final double[] nextOptimum;
    private final double[] nextValue;

    private HorizonAuditor(Problem problem, Schedule policy, double precision) {
        this.problem = problem;
        this.policy = policy;
        this.precision = precision;
        recursion = new Recursion(problem);
        payoff = new Payoff(problem);
        BitSet all = problem.mdp().graph().allChoices();
        bestChoices = payoff.start(all).policy();
        ownChoices = bestChoices.clone();
        optimum = recursion.start(all);
        BitSet last = new BitSet();
        for (int state = 0; state < optimum.length; state++) {
            last.set(choice(state, 1));
        }
        value = recursion.start(last);
        stops = problem.stops();
        nextOptimum = optimum.clone();
        nextValue = value.clone();
    }

    /** Where {@code policy} has no choice, an optimal one stands in. */
    public static Audit audit(Problem problem, int steps, Schedule policy, Limits limits) {
        Horizon.requireSteps(steps);
        return new HorizonAuditor(problem, policy, limits.precision()).judge(steps, new Clock(limits));
    }

    private Audit judge(int steps, Clock clock) {
        // A smaller loss at every step could not add up to the precision.
        double notable = Math.max(precision / steps, recursion.error(2));
        int done = 0;
        while (done < steps && !clock.getAsBoolean()) {
            clock.advanceTo((double) done / steps);
            step(++done, notable);
        }
        Solution best = payoff.finish(recursion.bounds(optimum, bestChoices, done, steps), precision, clock);
        // A policy that changes with time need not earn more with more steps, so half a recursion tells nothing.
        double[] known =
                done == steps ? value : recursion.start(problem.mdp().graph().allChoices());
        Solution own = payoff.finish(recursion.bounds(known, ownChoices, done, steps), precision, clock);
        BitSet wasteful = Auditor.shortfall(problem.objective(), best, own, precision);
        if (wasteful.isEmpty()) {
            faults.clear();
        }
        return new Audit(own, best, wasteful, new BitSet(), Auditor.worstFirst(new ArrayList<>(faults.values())));
    }

    private void step(int stepsLeft, double notable) {
        for (int state = stops.nextClearBit(0); state < value.length; state = stops.nextClearBit(state + 1)) {
            double best = recursion.best(state, optimum);
            bestChoices[state] = recursion.choose(state, bestChoices[state], best, optimum);
            int choice = choice(state, stepsLeft);
            ownChoices[state] = choice;
            nextOptimum[state] = best;
            nextValue[state] = recursion.value(choice, value);
            double loss = payoff.sense() * (best - recursion.value(choice, optimum));
            if (loss > notable * (problem.objective().isSigned() ? 1 : best)) {
                Fault fault = new Fault(Audit.Kind.LOSES_VALUE, state, choice, bestChoices[state], loss, stepsLeft);
                faults.merge(state, fault, (old, fresh) -> fresh.loss() > old.loss() ? fresh : old);
            }
        }
        System.arraycopy(nextOptimum, 0, optimum, 0, optimum.length);
        System.arraycopy(nextValue, 0, value, 0, value.length);
    }

    private int choice(int state, int stepsLeft) {
        int choice = policy.choiceAt(state, stepsLeft);
        return choice == Schedule.NO_CHOICE ? bestChoices[state] : choice;
    }
}
