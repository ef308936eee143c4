package dev.discern.engine.bounds;

import dev.discern.engine.BadInputException;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.StrongComponents;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.model.Start;
import dev.discern.engine.policy.Policy;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.Int2DoubleLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The histories that two candidates both allow under a uniform policy, folded into a chain over the state and the
 * policy's memory. An edge weighs the root of the two probabilities, so the mass left after t steps is the pair's
 * Bhattacharyya coefficient B(t).
 */
final class PairChain {
    private static final int MOST_EDGES = 50_000_000;
    private static final double SETTLED = 1e-12;

    private final Map<CandidateSet, Int2IntOpenHashMap> nodes = new HashMap<>();
    private final List<CandidateSet> memoryOf = new ArrayList<>();
    private final IntArrayList stateOf = new IntArrayList();
    private final ChoiceGraph graph;
    private final double[] weight;
    private final double[] initial;

    PairChain(Policy policy, int first, int second) {
        MultiMdp mdp = policy.model().mdp();
        Start start = policy.model().start();
        Arrays.stream(start.states()).forEach(state -> node(CandidateSet.all(mdp.candidateCount()), state));
        // With a single plan, who else has been ruled out changes nothing.
        boolean remembers = policy.plans().size() > 1;
        IntArrayList firstEdge = IntArrayList.of(0);
        IntArrayList successor = new IntArrayList();
        DoubleArrayList weights = new DoubleArrayList();
        for (int node = 0; node < stateOf.size(); node++) {
            CandidateSet memory = memoryOf.get(node);
            int[] choices = policy.playable(stateOf.getInt(node), memory);
            Int2DoubleLinkedOpenHashMap row = new Int2DoubleLinkedOpenHashMap();
            for (int choice : choices) {
                for (int edge = mdp.graph().firstEdge()[choice];
                        edge < mdp.graph().firstEdge()[choice + 1];
                        edge++) {
                    double root =
                            Math.sqrt(mdp.probability(choice, first, edge) * mdp.probability(choice, second, edge));
                    if (root > 0) {
                        CandidateSet after = remembers ? memory.and(mdp.support(choice, edge)) : memory;
                        row.addTo(node(after, mdp.graph().successor()[edge]), root / choices.length);
                    }
                }
            }
            successor.addAll(row.keySet());
            weights.addAll(row.values());
            firstEdge.add(successor.size());
            if (successor.size() > MOST_EDGES) {
                throw new BadInputException("exact bounds would need more than the limit of " + MOST_EDGES
                        + " transitions over the sets of candidates; use simulate instead");
            }
        }
        int[] oneChoiceEach = IntStream.rangeClosed(0, stateOf.size()).toArray();
        graph = new ChoiceGraph(oneChoiceEach, firstEdge.toIntArray(), successor.toIntArray());
        weight = weights.toDoubleArray();
        initial = Arrays.copyOf(start.probabilities(), stateOf.size());
    }

    /** The work of one step. */
    int size() {
        return graph.edgeCount() + graph.stateCount();
    }

    /** B(0), B(1) and so on: at least to {@code least}, then while it may matter, but not past {@code most}. */
    double[] coefficients(int least, int most, double negligible) {
        DoubleArrayList curve = DoubleArrayList.of(1);
        double[] mass = initial.clone();
        double[] next = new double[mass.length];
        double[] beforeLast = new double[mass.length];
        for (int step = 1; step <= Math.max(least, most); step++) {
            advance(mass, next, 0);
            curve.add(Math.min(curve.getDouble(step - 1), Arrays.stream(next).sum()));
            if (step >= least
                    && (curve.getDouble(step) < negligible || distance(next, beforeLast) < SETTLED * negligible)) {
                break;
            }
            double[] spare = beforeLast;
            beforeLast = mass;
            mass = next;
            next = spare;
        }
        return curve.toDoubleArray();
    }

    /** The factor by which B shrinks at each step in the long run: the chain's spectral radius, by power iteration. */
    double decay(int mostSteps) {
        if (isAcyclic()) {
            return 0;
        }
        double[] mass = initial.clone();
        double[] next = new double[mass.length];
        double growth = 2;
        double change = 1;
        for (int step = 0; step < mostSteps && change > SETTLED; step++) {
            // Keeping a copy of the mass in place adds 1 to the radius, and stops periodic chains from oscillating.
            advance(mass, next, 1);
            growth = Arrays.stream(next).sum();
            for (int node = 0; node < next.length; node++) {
                next[node] /= growth;
            }
            change = distance(mass, next);
            System.arraycopy(next, 0, mass, 0, mass.length);
        }
        return Math.min(1, growth - 1);
    }

    private void advance(double[] mass, double[] next, double kept) {
        Arrays.setAll(next, node -> kept * mass[node]);
        for (int node = 0; node < mass.length; node++) {
            // Subnormal numbers are slow, and far too small to matter.
            int end = mass[node] < Double.MIN_NORMAL * 1e20 ? 0 : graph.firstEdge()[node + 1];
            for (int edge = graph.firstEdge()[node]; edge < end; edge++) {
                next[graph.successor()[edge]] += mass[node] * weight[edge];
            }
        }
    }

    private boolean isAcyclic() {
        return StrongComponents.of(graph, graph.allChoices()).count() == graph.stateCount()
                && IntStream.range(0, graph.stateCount())
                        .noneMatch(node -> Arrays.stream(
                                        graph.successor(), graph.firstEdge()[node], graph.firstEdge()[node + 1])
                                .anyMatch(next -> next == node));
    }

    private static double distance(double[] left, double[] right) {
        double distance = 0;
        for (int i = 0; i < left.length; i++) {
            distance += Math.abs(left[i] - right[i]);
        }
        return distance;
    }

    private int node(CandidateSet memory, int state) {
        Int2IntOpenHashMap byState = nodes.computeIfAbsent(memory, unused -> new Int2IntOpenHashMap());
        if (!byState.containsKey(state)) {
            byState.put(state, stateOf.size());
            stateOf.add(state);
            memoryOf.add(memory);
        }
        return byState.get(state);
    }
}
