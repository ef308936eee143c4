package dev.discern.engine.reach.block;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.reach.linear.Chain;
import java.util.BitSet;

/**
 * The system x(node) = best over its rows of gain + weight x. No row leads to its own node, its weights and its exit
 * sum to 1, and nothing is negative.
 *
 * @param origin for each row the choice or row that it was made from, or {@link #STAY}
 * @param flawless the rows whose exits, if any, all lead to the greatest value that there is
 * @param rounding bounds the relative error of one row's value, that of its entries included
 * @param drift bounds the relative change in any policy's value if every row errs so. By the matrix-tree theorem a value
 *     is a ratio of sums of products with one entry from each row, so the errors of the rows only add up
 */
public record Block(
        ChoiceGraph graph,
        double[] weight,
        double[] exit,
        double[] gain,
        int[] origin,
        BitSet flawless,
        double rounding,
        double drift) {
    /** The origin of the row that stands for staying in an end component for ever. */
    static final int STAY = -1;

    /** The unused edges at the end of the arrays, which {@link #slope} may read. */
    static final int PADDING = 2;

    public int size() {
        return graph.stateCount();
    }

    int firstRow(int node) {
        return graph.firstChoice()[node];
    }

    /** The rows that cannot exit. */
    BitSet closedRows() {
        BitSet closed = new BitSet(graph.choiceCount());
        for (int row = 0; row < graph.choiceCount(); row++) {
            if (exit[row] == 0) {
                closed.set(row);
            }
        }
        return closed;
    }

    /** By how much a row's value, without its gain, exceeds {@code here}. Differences keep a plateau exactly flat. */
    double slope(int row, double here, double[] x) {
        int[] successor = graph.successor();
        int edge = graph.firstEdge()[row];
        int end = graph.firstEdge()[row + 1];
        // Most rows have one or two edges, in no pattern. Masking costs less than mispredicting a loop.
        double sum = -exit[row] * here
                + weight[edge] * ((edge - end) >>> 31) * (x[successor[edge]] - here)
                + weight[edge + 1] * ((edge + 1 - end) >>> 31) * (x[successor[edge + 1]] - here);
        if (edge + 2 < end) {
            sum += weight[edge + 2] * (x[successor[edge + 2]] - here);
            for (edge += 3; edge < end; edge++) {
                sum += weight[edge] * (x[successor[edge]] - here);
            }
        }
        return sum;
    }

    /** The terms of the gain plus {@link #slope} without their signs: the scale of its rounding error. */
    double variation(int row, double here, double[] x) {
        int[] successor = graph.successor();
        double sum = gain[row] + exit[row] * Math.abs(here);
        for (int edge = graph.firstEdge()[row]; edge < graph.firstEdge()[row + 1]; edge++) {
            sum += weight[edge] * Math.abs(x[successor[edge]] - here);
        }
        return sum;
    }

    /** The chain of one row for each node, with the given gains for the rows. */
    Chain chain(int[] policy, double[] gains) {
        int[] firstEdge = graph.firstEdge();
        int[] first = new int[size() + 1];
        for (int node = 0; node < size(); node++) {
            first[node + 1] = first[node] + firstEdge[policy[node] + 1] - firstEdge[policy[node]];
        }
        int edges = first[size()];
        Chain chain = new Chain(first, new int[edges], new double[edges], new double[size()], new double[size()]);
        for (int node = 0; node < size(); node++) {
            int row = policy[node];
            for (int edge = firstEdge[row], at = first[node]; edge < firstEdge[row + 1]; edge++, at++) {
                chain.target()[at] = graph.successor()[edge];
                chain.weight()[at] = weight[edge];
            }
            chain.exit()[node] = exit[row];
            chain.gain()[node] = gains[row];
        }
        return chain;
    }
}
