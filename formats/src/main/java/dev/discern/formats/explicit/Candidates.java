package dev.discern.formats.explicit;

import static java.util.Objects.requireNonNullElse;

import dev.discern.engine.BadInputException;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.Mdp;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.Position;
import dev.discern.engine.model.Settings;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Goes between single MDPs and the candidates of a multi-model MDP. */
public final class Candidates {
    /** The name of the candidate of a model that was given as one file. */
    public static final String ONLY = "mdp";

    /** The label of a model's forbidden states, unless it has a label of that name itself. */
    public static final String FORBIDDEN = "avoid";

    private Candidates() {}

    /** One candidate; it need not be named if it is the only one. */
    public static LabelledMdp extract(Model model, @Nullable String candidate) {
        MultiMdp all = model.mdp();
        if (candidate == null && all.candidateCount() > 1) {
            throw new BadInputException("candidate: the model has several, so name one of "
                    + String.join(", ", all.candidates().toList()));
        }
        Mdp mdp = all.candidate(
                candidate == null ? 0 : Model.find(all.candidates(), candidate, "candidate", "candidate"));
        Map<String, BitSet> labels = new LinkedHashMap<>();
        requireNonNullElse(model.settings().labels(), Map.<String, List<String>>of())
                .keySet()
                .forEach(label -> labels.put(label, model.statesNamed(List.of(label), "labels")));
        if (!model.avoid().isEmpty()) {
            labels.putIfAbsent(FORBIDDEN, model.avoid());
        }
        Map<String, Position> positions = model.settings().positions();
        StateNames states = new StateNames(
                all.states().size(),
                all.states(),
                positions == null ? null : state -> positions.get(all.states().name(state)));
        ActionNames actions = new ActionNames(mdp.graph(), all.actions().toList(), all.actionOf());
        return new LabelledMdp(mdp, states, actions, labels, Map.of(), model.start());
    }

    /**
     * The model with these candidates. States and actions are matched by name; a label holds the states that any
     * candidate gives it, and the start and the positions are the first candidate's.
     */
    public static Model combine(Map<String, LabelledMdp> candidates) {
        MultiMdpBuilder builder = new MultiMdpBuilder();
        LabelledMdp first = candidates.values().iterator().next();
        if (candidates.values().stream().anyMatch(other -> isNumbered(other) != isNumbered(first))) {
            throw new BadInputException("the states of some candidates have names, and those of others only numbers");
        }
        // CSV has no other way to say where a model starts than to put that state first.
        builder.states().add(first.states().name(first.start().states()[0]));
        Map<String, BitSet> labels = new LinkedHashMap<>();
        candidates.forEach((name, candidate) -> {
            int[] stateOf = add(builder, builder.candidates().addChecked(name, "candidate", 0), candidate);
            candidate.labels().forEach((label, states) -> {
                BitSet union = labels.computeIfAbsent(label, any -> new BitSet());
                states.stream().forEach(state -> union.set(stateOf[state]));
            });
        });
        Map<String, List<String>> named = new LinkedHashMap<>();
        labels.forEach((label, states) -> named.put(
                label, states.stream().mapToObj(builder.states()::name).toList()));
        Settings settings = Settings.builder()
                .initial(initial(first))
                .labels(named.isEmpty() ? null : named)
                .positions(positions(first.states()))
                .build();
        return new Model(builder.build(), settings);
    }

    private static boolean isNumbered(LabelledMdp mdp) {
        return mdp.states().names() == null;
    }

    private static int[] add(MultiMdpBuilder builder, int index, LabelledMdp candidate) {
        ChoiceGraph graph = candidate.mdp().graph();
        int[] stateOf = new int[graph.stateCount()];
        Arrays.setAll(stateOf, state -> builder.states().add(candidate.states().name(state)));
        for (int state = 0; state < stateOf.length; state++) {
            String[] actions = candidate.actions().of(state);
            for (int i = 0; i < actions.length; i++) {
                int choice = graph.firstChoice()[state] + i;
                int action = builder.actions().add(actions[i]);
                for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
                    int next = stateOf[graph.successor()[edge]];
                    builder.add(
                            index, stateOf[state], action, next, candidate.mdp().probability()[edge], 0);
                }
            }
        }
        return stateOf;
    }

    private static Map<String, Double> initial(LabelledMdp mdp) {
        Map<String, Double> initial = new LinkedHashMap<>();
        for (int i = 0; i < mdp.start().states().length; i++) {
            initial.put(mdp.states().name(mdp.start().states()[i]), mdp.start().probabilities()[i]);
        }
        return initial;
    }

    private static @Nullable Map<String, Position> positions(StateNames states) {
        IntFunction<@Nullable Position> positionOf = states.positions();
        if (positionOf == null) {
            return null;
        }
        Map<String, Position> positions = new LinkedHashMap<>();
        for (int state = 0; state < states.count(); state++) {
            Position position = positionOf.apply(state);
            if (position != null) {
                positions.put(states.name(state), position);
            }
        }
        return positions;
    }
}
