package dev.discern.engine.reach.linear;

import dev.discern.engine.Cores;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;

/**
 * Solves chains by removing their states, as Grassmann, Taksar and Heyman do, one dense front for each group. Nothing
 * is subtracted, so every value has a small relative error however slowly a chain mixes. It keeps its memory.
 */
final class Elimination {
    /**
     * Each pivot perturbs every row of its front by at most 6 roundings, and a perturbed row moves the solution by at
     * most twice as much. The rest is for the substitution.
     */
    private static final double ERROR_PER_ROW = 14 * Chain.ROUNDOFF;

    private static final double NEGLIGIBLE = 1e-260;
    private static final int SLOW_FRONT = 200;

    private final BooleanSupplier outOfTime;
    private final FrontStack[] stacks = new FrontStack[Cores.COUNT];
    private double[] factors = {};
    /** Gains and steps alternate, by position. */
    private double[] solved = {};

    Elimination(BooleanSupplier outOfTime) {
        this.outOfTime = outOfTime;
        for (int core = 0; core < stacks.length; core++) {
            stacks[core] = new FrontStack();
        }
    }

    /** Writes the solution and returns a bound on its relative error: infinite if underflow or time got in the way. */
    double solve(Branches branches, Chain chain, double[] x) {
        int needed = branches.firstFactor()[branches.groups().length];
        if (factors.length < needed) {
            factors = DoubleArrays.EMPTY_ARRAY;
            factors = new double[Math.addExact(needed, needed / 8)];
        }
        solved = solved.length < 2 * x.length ? new double[2 * x.length] : solved;
        if (!factorise(branches, chain)) {
            return Double.POSITIVE_INFINITY;
        }
        int[] first = branches.first();
        substitute(branches, branches.firstOfTrunk(), branches.groups().length);
        if (branches.count() > 0) {
            Cores.share(branches.count(), (core, branch) -> substitute(branches, first[branch], first[branch + 1]));
        }
        return collect(branches.tree(), x);
    }

    /** False if the time ran out. */
    private boolean factorise(Branches branches, Chain chain) {
        Map<Integer, double[]> handedOver = branches.count() == 0 ? Map.of() : eliminateBranches(branches, chain);
        return handedOver.size() == branches.count()
                && eliminate(branches, branches.count(), chain, handedOver, stacks[0]);
    }

    /** What each finished branch leaves for the trunk, by its last group. */
    private Map<Integer, double[]> eliminateBranches(Branches branches, Chain chain) {
        Map<Integer, double[]> left = new ConcurrentHashMap<>();
        Cores.share(branches.count(), (core, branch) -> {
            if (eliminate(branches, branch, chain, Map.of(), stacks[core])) {
                left.put(branches.groups()[branches.first()[branch + 1] - 1], stacks[core].handOver());
            }
        });
        return left;
    }

    /** Eliminates a branch or, for one past the last, the trunk. False if the time ran out. */
    private boolean eliminate(
            Branches branches, int branch, Chain chain, Map<Integer, double[]> handedOver, FrontStack stack) {
        int end = branch < branches.count() ? branches.first()[branch + 1] : branches.groups().length;
        stack.clear();
        for (int at = branches.first()[branch]; at < end; at++) {
            int group = branches.groups()[at];
            if (branches.tree().size(group) > SLOW_FRONT && outOfTime.getAsBoolean()) {
                return false;
            }
            stack.eliminate(branches, group, chain, handedOver, factors);
        }
        return true;
    }

    private void substitute(Branches branches, int from, int to) {
        for (int at = to - 1; at >= from; at--) {
            int group = branches.groups()[at];
            substitute(branches.tree(), group, branches.firstFactor()[group + 1]);
        }
    }

    private void substitute(FrontTree tree, int group, int factorsEnd) {
        int size = tree.size(group);
        int first = tree.firstMember[group];
        int[] members = tree.members();
        int end = factorsEnd;
        for (int pivot = tree.pivots(group) - 1; pivot >= 0; pivot--) {
            int extras = end - Front.EXTRA_COLUMNS;
            double gain = factors[extras + Front.GAIN];
            double steps = factors[extras + Front.STEPS];
            for (int j = pivot + 1; j < size; j++) {
                double share = factors[extras - size + j];
                gain += share * solved[2 * members[first + j]];
                steps += share * solved[2 * members[first + j] + 1];
            }
            solved[2 * members[first + pivot]] = gain;
            solved[2 * members[first + pivot] + 1] = steps;
            end = extras - (size - pivot - 1);
        }
    }

    private double collect(FrontTree tree, double[] x) {
        double least = Double.POSITIVE_INFINITY;
        double greatest = 1;
        double longest = 0;
        for (int state = 0; state < x.length; state++) {
            x[state] = solved[2 * tree.position[state]];
            least = Math.min(least, x[state]);
            greatest = Math.max(greatest, x[state]);
            longest = Math.max(longest, solved[2 * state + 1]);
        }
        // Each operation may lose the least double to underflow, and each visit to its row feels that.
        double underflow = longest * greatest * (tree.touchedRows() * tree.widest() * 16 * Double.MIN_VALUE);
        boolean sound = Double.isFinite(underflow) && underflow <= Math.max(NEGLIGIBLE, least * Chain.ROUNDOFF);
        return sound ? tree.touchedRows() * ERROR_PER_ROW : Double.POSITIVE_INFINITY;
    }
}
