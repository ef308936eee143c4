package dev.discern.engine.reach;

import dev.discern.engine.graph.Mdp;
import dev.discern.engine.reach.block.Bounds;
import dev.discern.engine.reach.linear.Chain;
import java.util.BitSet;

/**
 * One step of the backward recursion over a finite horizon, and what its rounding can add up to. Nothing is subtracted,
 * so one vector is enough: its relative error grows by a known amount each step.
 */
final class Recursion {
    /** Values above 0 are kept above this, so that 0 means impossible. */
    private static final double LEAST_VALUE = Bounds.DUST;
    /** A smaller probability could turn the least value into 0. */
    private static final double LEAST_SAFE_PROBABILITY = 1e-60;

    private final Problem problem;
    private final Mdp mdp;
    private final int[] firstChoice;
    private final Payoff payoff;
    private final double greatest;
    private final boolean plain;

    Recursion(Problem problem) {
        this.problem = problem;
        mdp = problem.mdp();
        firstChoice = mdp.graph().firstChoice();
        payoff = new Payoff(problem);
        greatest = payoff.greatest();
        plain = payoff.discount() == 1 && !problem.objective().hasRewards();
    }

    /** The payoffs with no steps left. */
    double[] start(BitSet allowed) {
        double[] values = payoff.start(allowed).lower();
        BitSet stops = problem.stops();
        for (int state = stops.nextClearBit(0); state < values.length; state = stops.nextClearBit(state + 1)) {
            values[state] = payoff.unstopped();
        }
        return values;
    }

    double value(int choice, double[] later) {
        return clamp(unclamped(choice, later));
    }

    double best(int state, double[] later) {
        int choice = firstChoice[state];
        int end = firstChoice[state + 1];
        double best = unclamped(choice++, later);
        for (; choice < end; choice++) {
            double value = unclamped(choice, later);
            best = plain || payoff.sense() > 0 ? Math.max(best, value) : Math.min(best, value);
        }
        return clamp(best);
    }

    /** Whether nothing but the successors' values counts, as {@link Lanes} assumes. */
    boolean isPlain() {
        return plain;
    }

    /** Scratch space for regular tiles. Its loops use one index throughout, so they compile to vector instructions. */
    final class Lanes {
        private final double[] next = new double[Tiles.LONGEST_REGULAR];
        private final double[] sum = new double[Tiles.LONGEST_REGULAR];
        private final double[] best = new double[Tiles.LONGEST_REGULAR];

        /** As {@link Recursion#best} for each state of a regular tile, an edge of its first state at a time. */
        void update(int from, int to, double[] later, double[] now) {
            // Whole vectors, at the price of some lanes that are never read.
            int lanes = Math.min(Tiles.LONGEST_REGULAR, (to - from + 7) & ~7);
            for (int choice = firstChoice[from]; choice < firstChoice[from + 1]; choice++) {
                boolean first = choice == firstChoice[from];
                expect(choice, later, first ? best : sum, to - from);
                for (int i = first ? lanes : 0; i < lanes; i++) {
                    best[i] = Math.max(best[i], sum[i]);
                }
            }
            System.arraycopy(best, 0, now, from, to - from);
        }

        private void expect(int choice, double[] later, double[] into, int length) {
            int first = mdp.graph().firstEdge()[choice];
            int end = mdp.graph().firstEdge()[choice + 1];
            // Values that are only copied were clamped when they were made.
            boolean copies = end == first + 1 && mdp.probability()[first] == 1;
            for (int edge = first; edge < end; edge++) {
                double probability = mdp.probability()[edge];
                System.arraycopy(later, mdp.graph().successor()[edge], edge == first ? into : next, 0, length);
                if (edge > first) {
                    for (int i = 0; i < length; i++) {
                        into[i] += probability * next[i];
                    }
                } else if (!copies) {
                    for (int i = 0; i < length; i++) {
                        into[i] *= probability;
                    }
                }
            }
            for (int i = copies ? length : 0; i < length; i++) {
                into[i] = clamp(into[i]);
            }
        }
    }

    /** A choice whose value is {@code best}: the one held so far if that will do. */
    int choose(int state, int held, double best, double[] later) {
        if (value(held, later) == best) {
            return held;
        }
        int choice = firstChoice[state];
        while (value(choice, later) != best) {
            choice++;
        }
        return choice;
    }

    /** The relative error of values after so many steps. */
    double error(int steps) {
        int longest = 0;
        int[] firstEdge = mdp.graph().firstEdge();
        for (int choice = 0; choice < firstEdge.length - 1; choice++) {
            longest = Math.max(longest, firstEdge[choice + 1] - firstEdge[choice]);
        }
        return Math.expm1(steps * (4.0 * longest + 10) * Chain.ROUNDOFF);
    }

    /** Intervals for the horizon, from the values after {@code done} of its steps. */
    Bounds bounds(double[] values, int[] choices, int done, int horizon) {
        double error = error(horizon);
        double dust = horizon * LEAST_VALUE;
        double dustOnZero = horizon > 0 && mayUnderflow() ? dust : 0;
        // Where more steps can only help, or only harm, an unfinished recursion still gives one side.
        boolean hasLower = done == horizon || payoff.unstopped() == 0;
        boolean hasUpper = done == horizon || payoff.unstopped() == greatest;
        Bounds bounds = new Bounds(values.clone(), values.clone(), choices);
        BitSet stops = problem.stops();
        for (int state = stops.nextClearBit(0); state < values.length; state = stops.nextClearBit(state + 1)) {
            double upper = values[state] * (1 + error) + (values[state] > 0 ? dust : dustOnZero);
            bounds.lower()[state] = hasLower ? Math.max(0, values[state] * (1 - error) - dust) : 0;
            bounds.upper()[state] = hasUpper ? Math.min(greatest, upper) : greatest;
        }
        return bounds;
    }

    private boolean mayUnderflow() {
        double least = 1;
        for (int edge = 0; edge < mdp.graph().edgeCount(); edge++) {
            least = mdp.probability()[edge] < least ? mdp.probability()[edge] : least;
        }
        return least * payoff.discount() < LEAST_SAFE_PROBABILITY;
    }

    private double unclamped(int choice, double[] later) {
        double mean = mdp.expectation(choice, later);
        return plain ? mean : payoff.reward(choice) + payoff.discount() * mean;
    }

    private double clamp(double value) {
        // The product lifts any value above 0 past the least one, with no branch.
        return Math.min(greatest, Math.max(value, Math.min(value * 1e100, LEAST_VALUE)));
    }
}
