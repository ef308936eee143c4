package dev.discern.engine.detection;

import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The layers that a track can come to from any state, larger sets of candidates first. */
public final class Layers {
    public static final int MAX_LAYERS = 20_000;

    /** The layers together may hold this many edges, or four times the model's. */
    public static final long MAX_EDGES = 50_000_000;

    private final Model model;
    private final ChoiceGraph graph;
    private final Supports supports;
    private final Layer decided;
    private final List<Layer> layers = new ArrayList<>();
    private final Map<CandidateSet, Layer> byMembers = new HashMap<>();
    private final Map<CandidateSet, IntSet> entrances = new HashMap<>();
    private final Queue<CandidateSet> waiting = new PriorityQueue<>(Comparator.comparingInt(set -> -set.size()));
    private long edges;

    Layers(Model model, Supports supports, CandidateSet top, Progress progress) {
        this.model = model;
        this.supports = supports;
        graph = model.mdp().graph();
        decided = Layer.decided(graph);
        add(top, Region.whole(graph));
        BitSet seen = new BitSet();
        for (CandidateSet members = waiting.poll(); members != null; members = waiting.poll()) {
            progress.report("finding the sets of candidates", layers.size() / (1.0 + entrances.size()));
            add(members, explore(members, seen));
        }
    }

    public List<Layer> all() {
        return layers;
    }

    /** The layer of every candidate, whose local numbers are the model's. */
    public Layer top() {
        return layers.get(0);
    }

    /** The layer after one of the model's edges from a local state; null if no member allows the edge. */
    public @Nullable Layer after(Layer layer, int local, int edge) {
        CandidateSet support = supports.of(edge);
        if (support.containsAll(layer.members())) {
            return layer;
        }
        CandidateSet remaining = support.and(layer.members());
        if (remaining.isEmpty()) {
            return null;
        }
        return model.isDecided(remaining) ? decided : layer.settled().get(local) ? layer : byMembers.get(remaining);
    }

    Separation.Exits exitsOf(Layer layer) {
        return (local, edge) -> {
            Layer after = after(layer, local, edge);
            return after == null || after.index() == layer.index() ? CandidateSet.NONE : supports.of(edge);
        };
    }

    /** Whether some transition may rule out a candidate. */
    boolean haveExits() {
        return !supports.areAllFull();
    }

    Supports supports() {
        return supports;
    }

    private Region explore(CandidateSet members, BitSet seen) {
        IntArrayList found = new IntArrayList(entrances.getOrDefault(members, IntSet.of()));
        entrances.put(members, IntSet.of());
        found.forEach(seen::set);
        for (int next = 0; next < found.size(); next++) {
            int state = found.getInt(next);
            for (int edge = firstEdgeOf(state); edge < firstEdgeOf(state + 1); edge++) {
                int successor = graph.successor()[edge];
                if (!seen.get(successor) && supports.of(edge).containsAll(members)) {
                    seen.set(successor);
                    found.add(successor);
                }
            }
        }
        seen.clear();
        int[] states = found.toIntArray();
        Arrays.sort(states);
        return new Region(graph, states);
    }

    private void add(CandidateSet members, Region region) {
        Layer layer =
                new Layer(layers.size(), members, members.toArray(), region, inside(members, region), new BitSet());
        layers.add(layer);
        byMembers.put(members, layer);
        List<Exit> exits = openExits(layer);
        if (!exits.isEmpty()) {
            layer.settled().or(Settled.states(model, layer, exits));
        }
        for (Exit exit : exits) {
            if (!layer.settled().get(exit.local())) {
                enter(exit.remaining(), graph.successor()[exit.edge()]);
            }
        }
        if (entrances.size() > MAX_LAYERS || edges > Math.max(MAX_EDGES, 4L * graph.edgeCount())) {
            throw new BadInputException(
                    "too many sets of candidates: transitions that only some candidates allow split"
                            + " them into more than the limit of " + MAX_LAYERS + " sets, or of " + MAX_EDGES
                            + " transitions"
                            + " over all sets. Use fewer candidates, or give such transitions a small probability in place of 0");
        }
    }

    private void enter(CandidateSet remaining, int state) {
        entrances
                .computeIfAbsent(remaining, set -> {
                    waiting.add(set);
                    return new IntLinkedOpenHashSet(1);
                })
                .add(state);
    }

    private ChoiceGraph inside(CandidateSet members, Region region) {
        if (supports.areAllFull()) {
            return graph;
        }
        int[] firstEdge = new int[region.choiceCount() + 1];
        IntArrayList successor = new IntArrayList();
        int localChoice = 0;
        for (int state : region.states()) {
            for (int choice = graph.firstChoice()[state]; choice < graph.firstChoice()[state + 1]; choice++) {
                for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
                    if (supports.of(edge).containsAll(members)) {
                        successor.add(region.localOf(graph.successor()[edge]));
                    }
                }
                firstEdge[++localChoice] = successor.size();
            }
            edges += firstEdgeOf(state + 1) - firstEdgeOf(state);
        }
        return new ChoiceGraph(region.firstChoice(), firstEdge, successor.toIntArray());
    }

    /** An exit after which there is still work to do. */
    record Exit(int local, int localChoice, int edge, CandidateSet remaining) {}

    private List<Exit> openExits(Layer layer) {
        List<Exit> exits = new ArrayList<>();
        Region region = layer.region();
        for (int local = 0; local < region.size() && haveExits(); local++) {
            for (int at = region.firstChoice()[local]; at < region.firstChoice()[local + 1]; at++) {
                int choice = region.modelChoice(local, at);
                for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
                    if (!supports.of(edge).containsAll(layer.members())) {
                        CandidateSet remaining = supports.of(edge).and(layer.members());
                        if (!remaining.isEmpty() && !model.isDecided(remaining)) {
                            exits.add(new Exit(local, at, edge, remaining));
                        }
                    }
                }
            }
        }
        return exits;
    }

    private int firstEdgeOf(int state) {
        return graph.firstEdge()[graph.firstChoice()[state]];
    }
}
