package dev.discern.engine.reach.block;

import dev.discern.engine.graph.Predecessors;
import dev.discern.engine.graph.Reachability;
import dev.discern.engine.reach.linear.Chain;
import dev.discern.engine.reach.linear.ChainSolver;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Narrows a block's intervals by ever dearer means until they are tight: sweeps, then policy iteration with a proof for
 * each side, then more digits. When maximising, every policy must exit; when minimising, some policy must.
 */
public final class BlockSolver {
    /** Advantages below this, relatively, may be rounding. */
    private static final double NOISE = 32 * Chain.ROUNDOFF;

    private static final int QUICK_MEND = 2;
    private static final int SPARE_BITS = 10;
    private static final int LONG_MEND = 300;
    /** The share of a row's variation that its bonus may reach where plateaus must stay flat. */
    private static final double GENTLE = 1e-3;

    private static final double LEAST_BONUS = 1e-285;

    private final Block block;
    private final Goal goal;
    private final Bounds bounds;
    private final ChainSolver chains;
    private final PolicyIteration iteration;
    private final int[] policy;
    private final double[] values;

    private BlockSolver(Block block, Goal goal, Bounds start) {
        this.block = block;
        this.goal = goal;
        bounds = start.copy();
        chains = new ChainSolver(block.graph(), goal.clock());
        iteration = new PolicyIteration(block, goal, chains);
        policy = start.policy().clone();
        values = start.lower().clone();
    }

    public static Bounds solve(Block block, Goal goal) {
        Sweeps sweeps = new Sweeps(block, goal);
        if (sweeps.hurry() || (goal.sense() > 0 && goal.outOfTime())) {
            return sweeps.bounds();
        }
        BlockSolver solver = new BlockSolver(block, goal, sweeps.bounds());
        solver.makeExit();
        if (solver.iterate() || (solver.chains.insistOnElimination() && solver.iterate()) || solver.addDigits()) {
            return solver.bounds;
        }
        sweeps.persist();
        solver.limitBy(goal.limit(sweeps.bounds()));
        return solver.bounds.gap() <= sweeps.bounds().gap() ? solver.bounds : sweeps.bounds();
    }

    /** Where the rows so far never exit, or know of no gain, heads for an exit instead. */
    private void makeExit() {
        BitSet chosen = new BitSet();
        BitSet doors = new BitSet();
        for (int node = 0; node < policy.length; node++) {
            chosen.set(policy[node]);
            doors.set(node, isDoor(policy[node]));
        }
        if (goal.sense() < 0) {
            doors = Reachability.possible(Predecessors.of(block.graph(), chosen), chosen, doors);
        }
        for (int node = 0; node < policy.length; node++) {
            if (goal.sense() > 0 && values[node] > 0) {
                doors.set(node);
            }
            for (int row = block.firstRow(node); !doors.get(node) && row < block.firstRow(node + 1); row++) {
                if (isDoor(row)) {
                    policy[node] = row;
                    doors.set(node);
                }
            }
        }
        if (doors.cardinality() < policy.length) {
            Reduction.steer(block, block.graph().allChoices(), doors, policy);
        }
    }

    private boolean isDoor(int row) {
        return block.exit()[row] > 0 && (goal.sense() < 0 || block.gain()[row] > 0);
    }

    private boolean iterate() {
        double error = iteration.optimise(policy, block.gain(), values, NOISE, any -> true);
        double noise = noise();
        if (!(noise < 1)) {
            return false;
        }
        if (error < 1) {
            attain(policy, widened(values, -goal.sense(), error));
            if (isOnlyContender(error)) {
                limitBy(widened(values, goal.sense(), error));
            }
        }
        if (!(error < goal.tolerance() / 4) && !isDone()) {
            provePolicy(noise);
        }
        // The bonus must outweigh the spare bits too.
        double coarse = Math.max(noise, Math.scalb(4.0, SPARE_BITS - 52));
        return isDone()
                || proveLimit(values.clone(), QUICK_MEND, 0)
                || proveLimit(withBonus(coarse, GENTLE, noise), LONG_MEND, SPARE_BITS)
                || proveLimit(withBonus(noise, Double.POSITIVE_INFINITY, noise), LONG_MEND, 0);
    }

    /** The relative bonus that outweighs what the values miss their own equations by; NaN if they are not finite. */
    private double noise() {
        double worst = NOISE / 4;
        for (int node = 0; node < policy.length; node++) {
            double residual = block.gain()[policy[node]] + block.slope(policy[node], values[node], values);
            worst = Math.max(worst, Math.abs(residual) / (values[node] + Bounds.DUST));
        }
        return 4 * worst;
    }

    /** Whether every other row is worse by more than the error, as in a Markov chain: then the policy is optimal. */
    private boolean isOnlyContender(double error) {
        for (int node = 0; node < policy.length; node++) {
            double doubt = 4 * (error + block.rounding()) * values[node] + Bounds.DUST;
            for (int row = block.firstRow(node); row < block.firstRow(node + 1); row++) {
                if (row != policy[node]
                        && !(goal.sense() * (block.gain()[row] + block.slope(row, values[node], values)) < -doubt)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A policy's values with a small toll on each step pass its rows with room to spare. */
    private void provePolicy(double noise) {
        double[] x = values.clone();
        iteration.evaluate(policy, gains(-goal.sense(), noise, Double.POSITIVE_INFINITY), x);
        if (new Certificate(block, -goal.sense(), policy, 0, null, 0).establish(x, QUICK_MEND, goal)) {
            attain(policy, x);
        }
    }

    /** The optimal values with a small bonus for each step pass all rows with room to spare. */
    private double[] withBonus(double bonus, double share, double noise) {
        double[] x = values.clone();
        iteration.optimise(policy.clone(), gains(goal.sense(), bonus, share), x, noise / 2, this::isNear);
        return x;
    }

    private double[] gains(int side, double noise, double share) {
        double[] gains = block.gain().clone();
        for (int node = 0; node < policy.length; node++) {
            for (int row = block.firstRow(node); row < block.firstRow(node + 1); row++) {
                double variation = block.variation(row, values[node], values);
                double bonus = noise * values[node] + 2 * block.rounding() * variation;
                gains[row] += side * (LEAST_BONUS + (share < 1 ? Math.min(bonus, share * variation) : bonus));
            }
        }
        return gains;
    }

    private boolean proveLimit(double[] x, int sweeps, int spareBits) {
        double leeway = Math.max(0, (goal.tolerance() / 2 - block.drift()) / (2 * block.size()));
        if (isNear(x)) {
            // This lifts the values near the best exit's, whose plateau is the hardest to check, to a known bound.
            Certificate.widen(x, goal.sense(), goal.tolerance() / 8);
            if (new Certificate(block, goal.sense(), null, leeway, goal.limit(bounds), spareBits)
                    .establish(x, sweeps, goal)) {
                limitBy(x);
            }
        }
        return isDone();
    }

    private boolean isNear(double[] x) {
        for (int node = 0; node < x.length; node++) {
            if (!(Math.abs(x[node] - values[node]) <= values[node] / 16 + Bounds.DUST)) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether nothing better can be had. */
    private boolean addDigits() {
        double tolerance = Math.max(goal.tolerance(), 4 * block.drift());
        if (bounds.gap() <= tolerance) {
            return true;
        }
        makeExit();
        PreciseIteration precise = new PreciseIteration(block, goal, policy);
        if (!precise.run(tolerance / 4)) {
            return false;
        }
        attain(policy, widened(precise.attained(), -goal.sense(), block.drift()));
        limitBy(widened(precise.limit(), goal.sense(), block.drift()));
        return true;
    }

    /** Takes a policy with the bounds that it attains. Those of an earlier policy say nothing of it. */
    private void attain(int[] rows, double[] attained) {
        boolean same = Arrays.equals(rows, bounds.policy());
        double[] side = goal.attained(bounds);
        for (int node = 0; node < rows.length; node++) {
            if (!same || goal.sense() * (attained[node] - side[node]) > 0) {
                side[node] = attained[node];
            }
        }
        System.arraycopy(rows, 0, bounds.policy(), 0, rows.length);
    }

    private void limitBy(double[] limit) {
        double[] side = goal.limit(bounds);
        for (int node = 0; node < side.length; node++) {
            if (goal.sense() * (limit[node] - side[node]) < 0) {
                side[node] = limit[node];
            }
        }
    }

    private boolean isDone() {
        return bounds.gap() <= goal.tolerance() || goal.outOfTime();
    }

    private static double[] widened(double[] x, int side, double error) {
        double[] widened = x.clone();
        Certificate.widen(widened, side, error);
        return widened;
    }
}
