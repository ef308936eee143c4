package dev.discern.engine.reach;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.Mdp;
import dev.discern.engine.graph.Prefetch;
import dev.discern.engine.graph.StrongComponents;
import dev.discern.engine.reach.block.Block;
import dev.discern.engine.reach.block.BlockBuilder;
import dev.discern.engine.reach.block.BlockSolver;
import dev.discern.engine.reach.block.Bounds;
import dev.discern.engine.reach.block.Goal;
import dev.discern.engine.reach.block.Reduction;
import java.util.BitSet;

/**
 * Solves one strongly connected component as a block. The block sees only the lower bounds of the states around it;
 * their uncertainty is added afterwards, since a value grows at most in step with those that it is made of.
 */
final class Cycle {
    /**
     * What all the components of one problem share.
     *
     * @param place for each state, its index among the members of all components
     */
    record Context(Mdp mdp, Payoff payoff, BitSet choices, Bounds bounds, StrongComponents components, int[] place) {}

    private static final double ROUNDED_UP = 1 + 0x1p-50;

    private final Context context;
    private final Payoff payoff;
    private final int from;
    private final int size;
    /** The upper bound of every state outside is at most its lower one times the ratio, plus the dust. */
    private double ratio = 1;

    private double dust;
    private double widest;
    private boolean worthless;

    Cycle(Context context, int component) {
        this.context = context;
        payoff = context.payoff;
        from = context.components.firstMember(component);
        size = context.components.size(component);
        worthless = payoff.unstopped() == 0;
    }

    void solve(Goal goal) {
        Block block = block();
        Bounds all = context.bounds;
        if (worthless) {
            for (int node = 0; node < size; node++) {
                all.policy()[state(node)] = context.mdp.graph().firstOf(state(node), context.choices);
            }
            return;
        }
        Bounds solved = goal.sense() > 0
                ? new Reduction(payoff.unstopped(), payoff.greatest(), goal).solve(block)
                : BlockSolver.solve(block, goal);
        publish(block, solved);
    }

    private void publish(Block block, Bounds solved) {
        Bounds all = context.bounds;
        double greatest = payoff.greatest();
        for (int node = 0; node < size; node++) {
            double upper = solved.upper()[node] + Bounds.DUST;
            double widened = Math.min(upper * ratio + dust, upper + widest) * ROUNDED_UP;
            all.lower()[state(node)] = Math.max(0, solved.lower()[node] - Bounds.DUST);
            all.upper()[state(node)] = Math.min(greatest, widened);
            all.policy()[state(node)] = block.origin()[solved.policy()[node]];
        }
    }

    private int state(int node) {
        return context.components.members()[from + node];
    }

    private Block block() {
        ChoiceGraph graph = context.mdp.graph();
        int[] firstChoice = graph.firstChoice();
        int rows = 0;
        int edges = 0;
        for (int node = 0; node < size; node++) {
            int state = state(node);
            rows += firstChoice[state + 1] - firstChoice[state];
            edges += graph.firstEdge()[firstChoice[state + 1]] - graph.firstEdge()[firstChoice[state]];
        }
        BlockBuilder builder = new BlockBuilder(size, rows, edges);
        Prefetch prefetch = size > Prefetch.BATCH ? new Prefetch(graph) : null;
        for (int node = 0; node < size; node++) {
            if (prefetch != null && node % Prefetch.BATCH == 0) {
                prefetch.states(context.components.members(), from + node, from + Math.min(size, node + Prefetch.BATCH))
                        .byEdge(context.mdp.probability())
                        .bySuccessor(context.place);
            }
            int state = state(node);
            for (int choice = firstChoice[state]; choice < firstChoice[state + 1]; choice++) {
                if (context.choices.get(choice)) {
                    addRow(choice, builder);
                }
            }
            builder.endNode();
        }
        return builder.build();
    }

    private void addRow(int choice, BlockBuilder builder) {
        ChoiceGraph graph = context.mdp.graph();
        double discount = payoff.discount();
        for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
            int next = graph.successor()[edge];
            int node = context.place[next] - from;
            double probability = discount * context.mdp.probability()[edge];
            if (node >= 0) {
                builder.edge(node, probability);
            } else {
                double lower = context.bounds.lower()[next];
                builder.exit(probability, probability * lower, lower == payoff.greatest());
                inherit(lower, context.bounds.upper()[next]);
            }
        }
        double reward = payoff.reward(choice);
        if (discount < 1 || reward > 0) {
            builder.exit(1 - discount, reward, false);
            worthless &= reward == 0;
        }
        builder.endRow(choice);
    }

    private void inherit(double lower, double upper) {
        worthless &= upper == 0;
        if (upper > lower) {
            widest = Math.max(widest, upper - lower);
            if (lower < Bounds.DUST * 1e15) {
                dust = Math.max(dust, upper - lower);
            } else if (upper > ratio * lower) {
                ratio = upper / lower;
            }
        }
    }
}
