package dev.discern.engine.reach.linear;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.StrongComponents;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Solves chains one strongly connected component at a time, by elimination where that is affordable and by Krylov
 * iteration elsewhere. One instance serves the policies of one model, and remembers which method suits it.
 */
public final class ChainSolver {
    private static final int DENSE_SIZE = 24;
    private static final double FREE_OPERATIONS = 2e8;
    private static final double OPERATIONS_PER_EDGE = 2e4;
    /** About a minute, and fronts of a few gigabytes. */
    private static final double MOST_OPERATIONS = 4e11;

    /** A common shape this cheap for each edge is taken at once, before the cost of any one policy is known. */
    private static final double BARGAIN = 1000;

    /** The first policy is a poor guide to the others. */
    private static final int SEEK_COMMON_AT = 3;
    /** With fewer multiplications for each edge than this, finding an order is quick too. */
    private static final double COSTLY = 30;

    private final ChoiceGraph model;
    private final BooleanSupplier outOfTime;
    private final Elimination elimination;
    private @Nullable CommonShape common;
    private int solved;
    private int tooTangled = Integer.MAX_VALUE;
    private boolean iterationFails;
    private boolean iterated;
    private double operations;

    /** The chains will be policies of {@code model}. */
    public ChainSolver(ChoiceGraph model, BooleanSupplier outOfTime) {
        this.model = model;
        this.outOfTime = outOfTime;
        elimination = new Elimination(outOfTime);
    }

    /**
     * Replaces the guess in {@code x} by the solution. Returns a bound on the relative error that comes from cycles,
     * which is infinite if there is none. Each state adds the rounding of its own row to that.
     */
    public double solve(Chain chain, double[] x) {
        if (++solved == SEEK_COMMON_AT && common == null && !iterated && operations > COSTLY * chain.edgeCount()) {
            double affordable = CommonShape.ALIKE * CommonShape.ALIKE * operations;
            common = CommonShape.of(model, chain, affordable).orElse(null);
        }
        operations = 0;
        if (common == null) {
            ChoiceGraph graph = chain.graph();
            StrongComponents components = StrongComponents.of(graph, graph.allChoices());
            if (solved == 1 && model.choiceCount() > chain.size() && components.count() < chain.size() / 2) {
                common = CommonShape.of(model, chain, BARGAIN * chain.edgeCount())
                        .orElse(null);
            }
            if (common == null) {
                return solveInTurn(chain, components, x);
            }
        }
        return eliminate(common.branches(), common.fit(chain), x);
    }

    private double solveInTurn(Chain chain, StrongComponents components, double[] x) {
        int[] local = new int[chain.size()];
        double error = 0;
        for (int component = stepToCycle(chain, components, 0, x);
                component < components.count();
                component = stepToCycle(chain, components, component + 1, x)) {
            double[] values = gather(components, component, local, x);
            error += solveCycle(restrict(chain, components, component, local, x), values);
            scatter(components, component, values, x);
        }
        return error;
    }

    /** The multiplications that the last chain took, roughly. */
    public double operations() {
        return operations;
    }

    /** Eliminates from now on, at almost any cost. Returns whether that changes anything. */
    public boolean insistOnElimination() {
        boolean changes = iterated && !iterationFails;
        iterationFails = true;
        tooTangled = Integer.MAX_VALUE;
        return changes;
    }

    /** Solves single states from a component on, and returns the first component that is more than that. */
    private static int stepToCycle(Chain chain, StrongComponents components, int from, double[] x) {
        int component = from;
        for (; component < components.count() && components.size(component) == 1; component++) {
            int state = components.members()[components.firstMember(component)];
            x[state] = chain.step(state, chain.gain()[state], x);
        }
        return component;
    }

    /** Numbers a component's states from 0, and gives their entries of {@code x}. */
    private static double[] gather(StrongComponents components, int component, int[] local, double[] x) {
        double[] values = new double[components.size(component)];
        for (int i = 0; i < values.length; i++) {
            int state = components.members()[components.firstMember(component) + i];
            local[state] = i;
            values[i] = x[state];
        }
        return values;
    }

    private static void scatter(StrongComponents components, int component, double[] values, double[] x) {
        for (int i = 0; i < values.length; i++) {
            x[components.members()[components.firstMember(component) + i]] = values[i];
        }
    }

    private double solveCycle(Chain chain, double[] x) {
        Optional<Ordering> ordering = order(chain.first(), chain.target());
        if (ordering.isPresent()) {
            return eliminate(Branches.of(FrontTree.of(chain.first(), chain.target(), ordering.get())), chain, x);
        }
        iterated = true;
        operations += 200.0 * chain.edgeCount();
        boolean usable = new Krylov(chain).solve(x, outOfTime);
        return !usable && !outOfTime.getAsBoolean() && insistOnElimination()
                ? solveCycle(chain, x)
                : Double.POSITIVE_INFINITY;
    }

    private double eliminate(Branches branches, Chain chain, double[] x) {
        operations += branches.tree().operations();
        return elimination.solve(branches, chain, x);
    }

    private Optional<Ordering> order(int[] first, int[] target) {
        int size = first.length - 1;
        if (size <= DENSE_SIZE) {
            return Optional.of(Ordering.dense(size));
        }
        if (size >= tooTangled) {
            return Optional.empty();
        }
        Optional<Ordering> ordering = MinimumDegree.of(first, target, allowance(first[size]));
        if (ordering.isEmpty()) {
            tooTangled = size / 2;
        }
        return ordering;
    }

    private double allowance(int edges) {
        return iterationFails
                ? MOST_OPERATIONS
                : Math.min(MOST_OPERATIONS, FREE_OPERATIONS + OPERATIONS_PER_EDGE * edges);
    }

    /** One component as a chain of its own, in which the edges to solved states are exits. */
    private static Chain restrict(Chain chain, StrongComponents components, int component, int[] local, double[] x) {
        int from = components.firstMember(component);
        int size = components.size(component);
        int edges = 0;
        for (int i = 0; i < size; i++) {
            int state = components.members()[from + i];
            edges += chain.first()[state + 1] - chain.first()[state];
        }
        Chain part =
                new Chain(new int[size + 1], new int[edges], new double[edges], new double[size], new double[size]);
        int end = 0;
        for (int i = 0; i < size; i++) {
            int state = components.members()[from + i];
            part.exit()[i] = chain.exit()[state];
            part.gain()[i] = chain.gain()[state];
            for (int edge = chain.first()[state]; edge < chain.first()[state + 1]; edge++) {
                int target = chain.target()[edge];
                if (components.componentOf()[target] == component) {
                    part.target()[end] = local[target];
                    part.weight()[end++] = chain.weight()[edge];
                } else {
                    part.exit()[i] += chain.weight()[edge];
                    part.gain()[i] += chain.weight()[edge] * x[target];
                }
            }
            part.first()[i + 1] = end;
        }
        return part;
    }
}
