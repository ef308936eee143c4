package dev.discern.engine.reach.block;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.reach.linear.Chain;
import java.util.Arrays;
import java.util.BitSet;

/** Fills a {@link Block} row by row. It drops each row's loop and scales the rest to 1, which keeps its value. */
public final class BlockBuilder {
    /** The roundings in an entry, beside those of sums: reading it, and scaling it up to four times. */
    private static final int ENTRY_ROUNDINGS = 8;

    private final int[] firstRow;
    private final int[] firstEdge;
    private final int[] successor;
    private final double[] weight;
    private final double[] exit;
    private final double[] gain;
    private final int[] origin;
    private final BitSet flawless = new BitSet();
    private int node;
    private int row;
    private int edge;
    private boolean flawed;
    private int terms;
    private int nodeTerms;
    private double rounding;
    private double drift;

    /** There may be fewer rows and edges than this, but not fewer nodes. */
    public BlockBuilder(int nodes, int rows, int edges) {
        firstRow = new int[nodes + 1];
        firstEdge = new int[rows + 1];
        successor = new int[edges + Block.PADDING];
        weight = new double[edges + Block.PADDING];
        exit = new double[rows];
        gain = new double[rows];
        origin = new int[rows];
    }

    public void edge(int to, double probability) {
        terms++;
        if (to != node) {
            successor[edge] = to;
            weight[edge++] = probability;
        }
    }

    /** Adds a way out of the block. {@code gained} is its probability times its value, or a reward with no exit. */
    public void exit(double probability, double gained, boolean toGreatestValue) {
        terms++;
        exit[row] += probability;
        gain[row] += gained;
        flawed |= !toGreatestValue;
    }

    public void endRow(int from) {
        double total = exit[row];
        for (int at = firstEdge[row]; at < edge; at++) {
            total += weight[at];
        }
        if (total != 1 && total > 0) {
            for (int at = firstEdge[row]; at < edge; at++) {
                weight[at] /= total;
            }
            exit[row] /= total;
            gain[row] /= total;
        }
        if (!flawed) {
            flawless.set(row);
        }
        origin[row] = from;
        firstEdge[++row] = edge;
        nodeTerms = Math.max(nodeTerms, terms);
        terms = 0;
        flawed = false;
    }

    public void endNode() {
        firstRow[++node] = row;
        rounding = Math.max(rounding, (3.0 * nodeTerms + 2 * ENTRY_ROUNDINGS) * Chain.ROUNDOFF);
        drift += 2 * (2.0 * nodeTerms + ENTRY_ROUNDINGS) * Chain.ROUNDOFF;
        nodeTerms = 0;
    }

    public Block build() {
        ChoiceGraph graph = new ChoiceGraph(
                firstRow, firstEdge.length == row + 1 ? firstEdge : Arrays.copyOf(firstEdge, row + 1), successor);
        return new Block(graph, weight, exit, gain, origin, flawless, rounding, drift);
    }

    /** A block whose entries came from another, and carry its errors. */
    Block buildFrom(Block source) {
        rounding += source.rounding();
        drift += source.drift();
        return build();
    }

    /** Adds a row of another block. Its edges go to {@code nodeOf}, or exit to {@code value} where that is negative. */
    void copyRow(Block source, int from, int[] nodeOf, double value) {
        ChoiceGraph graph = source.graph();
        for (int at = graph.firstEdge()[from]; at < graph.firstEdge()[from + 1]; at++) {
            int to = nodeOf[graph.successor()[at]];
            if (to >= 0) {
                edge(to, source.weight()[at]);
            } else {
                exit(source.weight()[at], source.weight()[at] * value, true);
            }
        }
        exit(source.exit()[from], source.gain()[from], source.flawless().get(from));
        endRow(from);
    }
}
