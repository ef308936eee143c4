package dev.discern.engine.reach.block;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.EndComponents;
import dev.discern.engine.graph.Predecessors;
import dev.discern.engine.graph.Reachability;
import dev.discern.engine.graph.Safety;
import java.util.Arrays;
import java.util.BitSet;

/**
 * What the graph alone settles in a block that is maximised. Each end component becomes one node, so that every policy
 * exits, and the nodes that are sure of the greatest value get exactly that.
 *
 * @param endless the value of never exiting; no row inside an end component may have a gain
 * @param greatest the greatest value that there is
 */
public record Reduction(double endless, double greatest, Goal goal) {
    public Bounds solve(Block block) {
        EndComponents components = EndComponents.of(block.graph(), block.closedRows());
        if (components.count() == 0) {
            return solveExiting(block);
        }
        int[] nodeOf = new int[block.size()];
        Block collapsed = collapse(block, components, nodeOf);
        return expand(block, components, collapsed, solveExiting(collapsed), nodeOf);
    }

    /** The state whose row its end component takes becomes a door, to which the others are led. */
    private static Bounds expand(Block block, EndComponents components, Block collapsed, Bounds solved, int[] nodeOf) {
        Bounds bounds = new Bounds(block.size());
        BitSet doors = new BitSet();
        for (int state = 0; state < nodeOf.length; state++) {
            bounds.lower()[state] = solved.lower()[nodeOf[state]];
            bounds.upper()[state] = solved.upper()[nodeOf[state]];
            int row = collapsed.origin()[solved.policy()[nodeOf[state]]];
            boolean own = row >= block.firstRow(state) && row < block.firstRow(state + 1);
            bounds.policy()[state] = own ? row : block.graph().firstOf(state, components.inside());
            if (own) {
                doors.set(state);
            }
        }
        steer(block, components.inside(), doors, bounds.policy());
        return bounds;
    }

    private Block collapse(Block block, EndComponents components, int[] nodeOf) {
        int[] head = new int[block.size()];
        int[] next = new int[block.size()];
        int[] nodeOfComponent = new int[components.count()];
        Arrays.fill(head, -1);
        Arrays.fill(nodeOfComponent, -1);
        int nodes = 0;
        for (int state = 0; state < nodeOf.length; state++) {
            int component = components.componentOf()[state];
            if (component != EndComponents.NONE && nodeOfComponent[component] < 0) {
                nodeOfComponent[component] = nodes++;
            }
            nodeOf[state] = component == EndComponents.NONE ? nodes++ : nodeOfComponent[component];
            next[state] = head[nodeOf[state]];
            head[nodeOf[state]] = state;
        }
        BitSet leaving = block.graph().allChoices();
        leaving.andNot(components.inside());
        BlockBuilder builder = builder(block, nodes, leaving, components.count());
        for (int node = 0; node < nodes; node++) {
            boolean leaves = false;
            for (int state = head[node]; state >= 0; state = next[state]) {
                leaves |= copyRows(block, state, leaving, nodeOf, builder);
            }
            if (components.componentOf()[head[node]] != EndComponents.NONE && (endless > 0 || !leaves)) {
                builder.exit(1, endless, endless == greatest);
                builder.endRow(Block.STAY);
            }
            builder.endNode();
        }
        return builder.buildFrom(block);
    }

    private Bounds solveExiting(Block block) {
        BitSet sure = sureNodes(block);
        if (sure.isEmpty()) {
            return BlockSolver.solve(block, goal);
        }
        int[] nodeOf = new int[block.size()];
        Block rest = without(block, sure, nodeOf);
        Bounds bounds = withSure(BlockSolver.solve(rest, goal), rest, nodeOf);
        leadOut(block, sure, bounds.policy());
        return bounds;
    }

    /** The block in which the sure nodes are exits. {@code nodeOf} gets the others' new numbers, and -1 for them. */
    private Block without(Block block, BitSet sure, int[] nodeOf) {
        int nodes = 0;
        for (int node = 0; node < nodeOf.length; node++) {
            nodeOf[node] = sure.get(node) ? -1 : nodes++;
        }
        BitSet rows = block.graph().choicesOutside(sure);
        BlockBuilder builder = builder(block, nodes, rows, 0);
        for (int node = sure.nextClearBit(0); node < nodeOf.length; node = sure.nextClearBit(node + 1)) {
            copyRows(block, node, rows, nodeOf, builder);
            builder.endNode();
        }
        return builder.buildFrom(block);
    }

    private Bounds withSure(Bounds solved, Block rest, int[] nodeOf) {
        Bounds bounds = new Bounds(nodeOf.length);
        for (int node = 0; node < nodeOf.length; node++) {
            int at = nodeOf[node];
            bounds.lower()[node] = at < 0 ? greatest : solved.lower()[at];
            bounds.upper()[node] = at < 0 ? greatest : solved.upper()[at];
            bounds.policy()[node] = at < 0 ? -1 : rest.origin()[solved.policy()[at]];
        }
        return bounds;
    }

    /** Every policy exits, so to keep to flawless rows for ever is to exit to the greatest value. */
    private static BitSet sureNodes(Block block) {
        if (block.flawless().stream().noneMatch(row -> block.exit()[row] > 0)) {
            return new BitSet();
        }
        BitSet all = new BitSet();
        all.set(0, block.size());
        return Safety.region(Predecessors.of(block.graph(), block.flawless()), block.flawless(), all);
    }

    /** Any row that stays among the sure nodes would do, but some take an age. */
    private static void leadOut(Block block, BitSet sure, int[] policy) {
        BitSet rows = Safety.choicesWithin(block.graph(), block.flawless(), sure);
        BitSet doors = new BitSet();
        for (int node = sure.nextSetBit(0); node >= 0; node = sure.nextSetBit(node + 1)) {
            for (int row = block.firstRow(node); row < block.firstRow(node + 1); row++) {
                if (rows.get(row) && block.exit()[row] > (doors.get(node) ? block.exit()[policy[node]] : 0)) {
                    policy[node] = row;
                    doors.set(node);
                }
            }
        }
        steer(block, rows, doors, policy);
    }

    /** Leads the nodes that can to a door: of the rows that may step nearer, by the one that ends nearest on average. */
    static void steer(Block block, BitSet rows, BitSet doors, int[] policy) {
        ChoiceGraph graph = block.graph();
        int[] distance = Reachability.distances(Predecessors.of(graph, rows), rows, doors);
        for (int node = 0; node < policy.length; node++) {
            double best = Double.POSITIVE_INFINITY;
            for (int row = block.firstRow(node); distance[node] > 0 && row < block.firstRow(node + 1); row++) {
                double mean = 0;
                boolean nearer = false;
                for (int edge = graph.firstEdge()[row]; edge < graph.firstEdge()[row + 1]; edge++) {
                    mean += block.weight()[edge] * distance[graph.successor()[edge]];
                    nearer |= distance[graph.successor()[edge]] == distance[node] - 1;
                }
                if (nearer && mean < best && rows.get(row)) {
                    best = mean;
                    policy[node] = row;
                }
            }
        }
    }

    private static BlockBuilder builder(Block block, int nodes, BitSet rows, int extraRows) {
        int[] firstEdge = block.graph().firstEdge();
        int edges =
                rows.stream().map(row -> firstEdge[row + 1] - firstEdge[row]).sum();
        return new BlockBuilder(nodes, rows.cardinality() + extraRows, edges);
    }

    private boolean copyRows(Block block, int node, BitSet rows, int[] nodeOf, BlockBuilder builder) {
        boolean any = false;
        for (int row = block.firstRow(node); row < block.firstRow(node + 1); row++) {
            if (rows.get(row)) {
                builder.copyRow(block, row, nodeOf, greatest);
                any = true;
            }
        }
        return any;
    }
}
