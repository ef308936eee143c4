package dev.discern.formats.outline;

import static java.util.Objects.requireNonNullElse;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.model.Position;
import dev.discern.engine.policy.Policy;
import dev.discern.engine.policy.Strategy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Describes the first states of a model. */
final class StateOutlines {
    private static final int MOST_LISTED = 12;
    private static final int MOST_LEANINGS = 8;
    private static final double LEANING_BELIEF = 0.9;
    /** A policy breaks ties at random, so it is asked several times. */
    private static final long[] DRAWS = new SplittableRandom(0).longs(16).toArray();

    private final Model model;
    private final MultiMdp mdp;
    private final @Nullable Policy policy;
    private final int count;
    private final CandidateSet everyone;
    private final BitSet initial = new BitSet();
    private final Map<Integer, List<String>> labels = new HashMap<>();
    private final Map<String, double[]> leanings = new LinkedHashMap<>();

    StateOutlines(Model model, @Nullable Policy policy, int count) {
        this.model = model;
        this.policy = policy;
        this.count = count;
        mdp = model.mdp();
        everyone = CandidateSet.all(mdp.candidateCount());
        Arrays.stream(model.start().states()).forEach(initial::set);
        requireNonNullElse(model.settings().labels(), Map.<String, List<String>>of())
                .keySet()
                .forEach(this::addLabel);
        if (model.groups().count() <= MOST_LEANINGS) {
            for (int group = 0; group < model.groups().count(); group++) {
                leanings.put(model.groups().names().name(group), leaningTo(group));
            }
        }
    }

    List<Outline.State> all() {
        return IntStream.range(0, count).mapToObj(this::describe).toList();
    }

    private void addLabel(String label) {
        model.statesNamed(List.of(label), "labels").get(0, count).stream().forEach(state -> {
            List<String> own = labels.computeIfAbsent(state, key -> new ArrayList<>());
            if (own.size() < MOST_LISTED) {
                own.add(label);
            }
        });
    }

    private double[] leaningTo(int group) {
        double[] prior = model.prior();
        int[] groupOf = model.groups().groupOf();
        double share = IntStream.range(0, prior.length)
                .mapToDouble(candidate -> groupOf[candidate] == group ? prior[candidate] : 0)
                .sum();
        return IntStream.range(0, prior.length)
                .mapToDouble(candidate -> prior[candidate]
                        * (groupOf[candidate] == group ? LEANING_BELIEF / share : (1 - LEANING_BELIEF) / (1 - share)))
                .toArray();
    }

    private Outline.State describe(int state) {
        String name = mdp.states().name(state);
        ChoiceGraph graph = mdp.graph();
        int first = graph.firstChoice()[state];
        int end = graph.firstChoice()[state + 1];
        List<String> advice = advice(state, model.prior());
        Map<String, List<String>> leaning = new LinkedHashMap<>();
        leanings.forEach((group, belief) -> leaning.put(group, advice(state, belief)));
        leaning.values().removeIf(advice::equals);
        return new Outline.State(
                name,
                requireNonNullElse(model.settings().positions(), Map.<String, Position>of())
                        .get(name),
                requireNonNullElse(model.settings().zones(), Map.<String, List<List<Double>>>of())
                        .get(name),
                labels.getOrDefault(state, List.of()),
                initial.get(state),
                model.avoid().get(state),
                Arrays.stream(graph.successor(), graph.firstEdge()[first], graph.firstEdge()[end])
                        .filter(next -> next != state && next < count)
                        .distinct()
                        .limit(MOST_LISTED)
                        .toArray(),
                actions(IntStream.range(first, end)),
                advice,
                leaning);
    }

    private List<String> advice(int state, double[] belief) {
        Policy known = policy;
        if (known == null) {
            return List.of();
        }
        return actions(
                known.strategy() == Strategy.UNIFORM
                        ? Arrays.stream(known.playable(state, everyone))
                        : Arrays.stream(DRAWS).mapToInt(draw -> known.advise(state, everyone, belief, 0, draw)));
    }

    private List<String> actions(IntStream choices) {
        return choices.map(choice -> mdp.actionOf()[choice])
                .filter(action -> action != MultiMdp.NO_ACTION)
                .distinct()
                .sorted()
                .limit(MOST_LISTED)
                .mapToObj(mdp.actions()::name)
                .toList();
    }
}
