package dev.discern.engine.reach.linear;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.StrongComponents;
import java.util.Optional;
import java.util.function.BooleanSupplier;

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

    private final BooleanSupplier outOfTime;
    private int tooTangled = Integer.MAX_VALUE;
    private boolean iterationFails;
    private boolean iterated;
    private double operations;

    public ChainSolver(BooleanSupplier outOfTime) {
        this.outOfTime = outOfTime;
    }

    /**
     * Replaces the guess in {@code x} by the solution. Returns a bound on the relative error that comes from cycles,
     * which is infinite if there is none. Each state adds the rounding of its own row to that.
     */
    public double solve(Chain chain, double[] x) {
        ChoiceGraph graph = chain.graph();
        StrongComponents components = StrongComponents.of(graph, graph.allChoices());
        int[] local = new int[chain.size()];
        double error = 0;
        operations = 0;
        for (int component = 0; component < components.count(); component++) {
            int from = components.firstMember(component);
            int size = components.firstMember(component + 1) - from;
            if (size == 1) {
                int state = components.members()[from];
                x[state] = chain.step(state, chain.gain()[state], x);
                continue;
            }
            double[] values = new double[size];
            for (int i = 0; i < size; i++) {
                local[components.members()[from + i]] = i;
                values[i] = x[components.members()[from + i]];
            }
            error += solveCycle(restrict(chain, components, component, local, x), values);
            for (int i = 0; i < size; i++) {
                x[components.members()[from + i]] = values[i];
            }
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

    private double solveCycle(Chain chain, double[] x) {
        Optional<Ordering> ordering = order(chain);
        if (ordering.isPresent()) {
            operations += ordering.get().operations();
            return new Elimination(chain, ordering.get()).solve(x, outOfTime);
        }
        iterated = true;
        operations += 200.0 * chain.edgeCount();
        boolean usable = new Krylov(chain).solve(x, outOfTime);
        return !usable && !outOfTime.getAsBoolean() && insistOnElimination()
                ? solveCycle(chain, x)
                : Double.POSITIVE_INFINITY;
    }

    private Optional<Ordering> order(Chain chain) {
        if (chain.size() <= DENSE_SIZE) {
            return Optional.of(Ordering.dense(chain.size()));
        }
        if (chain.size() >= tooTangled) {
            return Optional.empty();
        }
        double allowed = iterationFails ? MOST_OPERATIONS : FREE_OPERATIONS + OPERATIONS_PER_EDGE * chain.edgeCount();
        Optional<Ordering> ordering = MinimumDegree.of(chain, Math.min(allowed, MOST_OPERATIONS));
        if (ordering.isEmpty()) {
            tooTangled = chain.size() / 2;
        }
        return ordering;
    }

    /** One component as a chain of its own, in which the edges to solved states are exits. */
    private static Chain restrict(Chain chain, StrongComponents components, int component, int[] local, double[] x) {
        int from = components.firstMember(component);
        int size = components.firstMember(component + 1) - from;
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
