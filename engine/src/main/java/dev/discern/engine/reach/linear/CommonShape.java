package dev.discern.engine.reach.linear;

import dev.discern.engine.graph.ChoiceGraph;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Optional;

/**
 * One elimination for all the policies of a model, over every edge that any of them has. Finding an order takes longer
 * than using it, and on a grid every policy has much the same edges.
 */
final class CommonShape {
    /** One shape serves if all policies together have at most this many times the edges of one. */
    static final double ALIKE = 1.5;

    private final int[] first;
    private final int[] target;
    private final Branches branches;
    private final double[] weight;
    private final int[] edgeTo;

    private CommonShape(int[] first, int[] target, Ordering ordering) {
        this.first = first;
        this.target = target;
        // In postorder the fill is the same, and neighbours in time are neighbours in memory.
        int[] postorder = FrontTree.of(first, target, ordering).postorder();
        branches = Branches.of(FrontTree.of(first, target, ordering.rearranged(postorder)));
        weight = new double[first[first.length - 1]];
        edgeTo = new int[first.length - 1];
    }

    /** Empty unless the policies are alike, and can be eliminated in so many operations. */
    static Optional<CommonShape> of(ChoiceGraph model, Chain sample, double operations) {
        int[] first = new int[sample.size() + 1];
        int[] listedBy = new int[sample.size()];
        Arrays.fill(listedBy, -1);
        IntArrayList target = new IntArrayList(sample.edgeCount());
        for (int state = 0; state < sample.size(); state++) {
            int end = model.firstEdge()[model.firstChoice()[state + 1]];
            for (int edge = model.firstEdge()[model.firstChoice()[state]]; edge < end; edge++) {
                if (listedBy[model.successor()[edge]] != state) {
                    listedBy[model.successor()[edge]] = state;
                    target.add(model.successor()[edge]);
                }
            }
            first[state + 1] = target.size();
            if (target.size() > ALIKE * sample.edgeCount()) {
                return Optional.empty();
            }
        }
        return MinimumDegree.of(first, target.elements(), operations)
                .map(ordering -> new CommonShape(first, target.elements(), ordering));
    }

    Branches branches() {
        return branches;
    }

    /** The chain on the common edges, with no weight on those that it lacks. Good until the next call. */
    Chain fit(Chain chain) {
        Arrays.fill(weight, 0);
        for (int state = 0; state < chain.size(); state++) {
            for (int edge = first[state]; edge < first[state + 1]; edge++) {
                edgeTo[target[edge]] = edge;
            }
            for (int edge = chain.first()[state]; edge < chain.first()[state + 1]; edge++) {
                weight[edgeTo[chain.target()[edge]]] += chain.weight()[edge];
            }
        }
        return new Chain(first, target, weight, chain.exit(), chain.gain());
    }
}
