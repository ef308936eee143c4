package dev.discern.engine.reach.linear;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Solves a chain by removing its states, as Grassmann, Taksar and Heyman do, one dense front for each group. Nothing is
 * subtracted, so every value has a small relative error however slowly the chain mixes.
 */
final class Elimination {
    private static final int NONE = -1;
    /**
     * Each pivot perturbs every row of its front by at most 6 roundings, and a perturbed row moves the solution by at
     * most twice as much. The rest is for the substitution.
     */
    private static final double ERROR_PER_ROW = 14 * Chain.ROUNDOFF;

    private static final double NEGLIGIBLE = 1e-260;

    private final Chain chain;
    private final Ordering ordering;
    private final int[] position;
    private final int[] groupAt;
    /** The edges, listed under the group that first eliminates one of their ends. */
    private final int[] firstEdge;

    private final int[] nextEdge;
    private final int[] source;
    private final int[] firstChild;
    private final int[] nextChild;
    private final Front[] fronts;
    private final int[] slot;
    private final IntArrayList gathered = new IntArrayList();

    Elimination(Chain chain, Ordering ordering) {
        this.chain = chain;
        this.ordering = ordering;
        int groups = ordering.groupCount();
        position = ordering.positions();
        groupAt = new int[chain.size()];
        firstEdge = new int[groups];
        nextEdge = new int[chain.edgeCount()];
        source = new int[chain.edgeCount()];
        firstChild = new int[groups];
        nextChild = new int[groups];
        fronts = new Front[groups];
        slot = new int[chain.size()];
        Arrays.fill(firstEdge, NONE);
        Arrays.fill(firstChild, NONE);
        Arrays.fill(slot, NONE);
        for (int group = 0; group < groups; group++) {
            Arrays.fill(groupAt, ordering.firstOfGroup()[group], ordering.firstOfGroup()[group + 1], group);
        }
        listEdges();
    }

    /** Writes the solution and returns a bound on its relative error: infinite if underflow or time got in the way. */
    double solve(double[] x, BooleanSupplier outOfTime) {
        double rows = 0;
        for (int group = 0; group < fronts.length; group++) {
            Front front = assemble(group);
            if (front.states.length > 100 && outOfTime.getAsBoolean()) {
                return Double.POSITIVE_INFINITY;
            }
            front.eliminate();
            handOn(group, front);
            rows += (double) front.pivots * front.states.length;
        }
        double[] values = substitute(Front.GAIN);
        double[] steps = substitute(Front.STEPS);
        double least = Double.POSITIVE_INFINITY;
        double greatest = 1;
        double longest = 0;
        for (int state = 0; state < x.length; state++) {
            x[state] = values[position[state]];
            least = Math.min(least, x[state]);
            greatest = Math.max(greatest, x[state]);
            longest = Math.max(longest, steps[state]);
        }
        // Each operation may lose the least double to underflow, and each visit to its row feels that.
        double underflow = longest * greatest * (rows * chain.size() * 4 * Double.MIN_VALUE);
        boolean sound = Double.isFinite(underflow) && underflow <= Math.max(NEGLIGIBLE, least * Chain.ROUNDOFF);
        return sound ? rows * ERROR_PER_ROW : Double.POSITIVE_INFINITY;
    }

    private void listEdges() {
        for (int state = 0; state < chain.size(); state++) {
            for (int edge = chain.first()[state]; edge < chain.first()[state + 1]; edge++) {
                int group = groupAt[Math.min(position[state], position[chain.target()[edge]])];
                source[edge] = position[state];
                nextEdge[edge] = firstEdge[group];
                firstEdge[group] = edge;
            }
        }
    }

    private Front assemble(int group) {
        int from = ordering.firstOfGroup()[group];
        Front front = new Front(gather(group), ordering.firstOfGroup()[group + 1] - from);
        int size = front.states.length;
        for (int pivot = 0; pivot < front.pivots; pivot++) {
            int state = ordering.states()[from + pivot];
            front.rows[pivot][size + Front.EXIT] = chain.exit()[state];
            front.rows[pivot][size + Front.GAIN] = chain.gain()[state];
            front.rows[pivot][size + Front.STEPS] = 1;
        }
        for (int edge = firstEdge[group]; edge != NONE; edge = nextEdge[edge]) {
            front.rows[slot[source[edge]]][slot[position[chain.target()[edge]]]] += chain.weight()[edge];
        }
        for (int child = firstChild[group]; child != NONE; child = nextChild[child]) {
            front.absorb(fronts[child], slot);
        }
        return front;
    }

    private int[] gather(int group) {
        gathered.clear();
        for (int at = ordering.firstOfGroup()[group]; at < ordering.firstOfGroup()[group + 1]; at++) {
            include(at);
        }
        for (int child = firstChild[group]; child != NONE; child = nextChild[child]) {
            for (int i = fronts[child].pivots; i < fronts[child].states.length; i++) {
                include(fronts[child].states[i]);
            }
        }
        for (int edge = firstEdge[group]; edge != NONE; edge = nextEdge[edge]) {
            include(source[edge]);
            include(position[chain.target()[edge]]);
        }
        return gathered.toIntArray();
    }

    private void include(int at) {
        if (slot[at] == NONE) {
            slot[at] = gathered.size();
            gathered.add(at);
        }
    }

    /** Leaves the neighbours' rows to the group that first eliminates one of them. */
    private void handOn(int group, Front front) {
        fronts[group] = front;
        int earliest = Integer.MAX_VALUE;
        for (int i = front.pivots; i < front.states.length; i++) {
            slot[front.states[i]] = NONE;
            earliest = Math.min(earliest, front.states[i]);
        }
        if (earliest != Integer.MAX_VALUE) {
            nextChild[group] = firstChild[groupAt[earliest]];
            firstChild[groupAt[earliest]] = group;
        }
    }

    private double[] substitute(int column) {
        double[] values = new double[chain.size()];
        for (int group = fronts.length - 1; group >= 0; group--) {
            fronts[group].substitute(column, values);
        }
        return values;
    }
}
