package dev.discern.engine.reach.block;

import dev.discern.engine.reach.linear.ChainSolver;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Howard's policy iteration in doubles, with Gauss-Seidel sweeps between evaluations to carry good news further. */
final class PolicyIteration {
    private static final int MOST_ROUNDS = 300;
    private static final int FEWEST_SWEEPS = 3;
    private static final int MOST_SWEEPS = 60;
    private static final int IDLE_ROUNDS = 3;
    /** From this many edges on, the two halves of the nodes are swept side by side. */
    private static final int HALVED = 400_000;

    private final Block block;
    private final Goal goal;
    private final ChainSolver chains;
    /** For each part of the nodes, its own copy of the values, so that the result does not hang on timing. */
    private final double[][] ahead;

    PolicyIteration(Block block, Goal goal, ChainSolver chains) {
        this.block = block;
        this.goal = goal;
        this.chains = chains;
        ahead = new double[block.graph().edgeCount() < HALVED ? 1 : 2][block.size()];
    }

    /** Replaces the guess in {@code x} by a policy's values. Returns a bound, perhaps infinite, on their relative error. */
    double evaluate(int[] policy, double[] gain, double[] x) {
        return chains.solve(block.chain(policy, gain), x) + block.drift();
    }

    /**
     * Improves a policy until no row beats it by {@code threshold}, relatively, or the values stop improving or are no longer wanted. Leaves its
     * values in {@code x}, and returns a bound on their relative error.
     */
    double optimise(int[] policy, double[] gain, double[] x, double threshold, Predicate<double[]> wanted) {
        double error = evaluate(policy, gain, x);
        double[] best = x.clone();
        int idle = 0;
        for (int round = 0; round < MOST_ROUNDS && idle < IDLE_ROUNDS && wanted.test(x) && !goal.outOfTime(); round++) {
            for (double[] copy : ahead) {
                System.arraycopy(x, 0, copy, 0, x.length);
            }
            if (sweep(policy, gain, threshold, 0) == 0) {
                break;
            }
            double affordable = chains.operations() / (8.0 * block.graph().edgeCount());
            double sweeps = Math.min(MOST_SWEEPS, FEWEST_SWEEPS + affordable);
            int quiet = 0;
            for (int turn = 1; turn < sweeps && quiet < 2; turn++) {
                quiet = sweep(policy, gain, threshold, turn) == 0 ? quiet + 1 : 0;
            }
            error = evaluate(policy, gain, x);
            idle = setsRecord(x, best, threshold) ? 0 : idle + 1;
        }
        return error;
    }

    private boolean setsRecord(double[] x, double[] best, double threshold) {
        boolean better = false;
        for (int node = 0; node < x.length; node++) {
            if (goal.sense() * (x[node] - best[node]) > threshold * x[node]) {
                best[node] = x[node];
                better = true;
            }
        }
        return better;
    }

    /** Goes forwards on even turns and backwards on odd ones. Returns how many nodes changed their row. */
    private int sweep(int[] policy, double[] gain, double threshold, int turn) {
        int size = block.size();
        Sweep sweep = new Sweep(block, goal.sense(), policy, gain, threshold, turn % 2 == 0);
        if (ahead.length == 1) {
            return sweep.over(0, size, ahead[0]);
        }
        int middle = size / 2;
        int switches = IntStream.of(0, 1)
                .parallel()
                .map(half -> sweep.over(half * middle, half == 0 ? middle : size, ahead[half]))
                .sum();
        System.arraycopy(ahead[0], 0, ahead[1], 0, middle);
        System.arraycopy(ahead[1], middle, ahead[0], middle, size - middle);
        return switches;
    }

    private record Sweep(Block block, int sense, int[] policy, double[] gain, double threshold, boolean forwards) {
        int over(int from, int to, double[] x) {
            int switches = 0;
            for (int i = from; i < to; i++) {
                switches += improve(forwards ? i : from + to - 1 - i, x) ? 1 : 0;
            }
            return switches;
        }

        private boolean improve(int node, double[] x) {
            double here = x[node];
            int current = policy[node];
            double margin = threshold * here;
            double best = sense * (gain[current] + block.slope(current, here, x));
            double toBeat = best + margin;
            for (int other = block.firstRow(node), end = block.firstRow(node + 1) - 1; other < end; other++) {
                // Steps over the current row, without a branch to mispredict.
                int row = other + ((current - other - 1) >>> 31);
                double advantage = sense * (gain[row] + block.slope(row, here, x));
                if (advantage > toBeat) {
                    toBeat = advantage;
                    best = advantage;
                    policy[node] = row;
                }
            }
            if (best > margin / 2) {
                x[node] = here + sense * best;
            }
            return policy[node] != current;
        }
    }
}
