package dev.discern.formats.outline;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.discern.engine.model.Grid;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.model.Position;
import dev.discern.engine.policy.Policy;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A model without its probabilities, small enough for a browser whatever the model's size.
 *
 * @param states the first {@link #MOST_STATES} of the {@code stateCount}
 */
public record Outline(
        List<String> candidates,
        List<Group> groups,
        int stateCount,
        int actionCount,
        int transitionCount,
        @Nullable Grid grid,
        List<State> states) {
    public static final int MOST_STATES = 10_000;

    /** What a verdict can name, and the belief that it takes. */
    public record Group(String name, List<String> members, double prior, double threshold) {}

    /**
     * One state. What is empty or false is left out of the JSON.
     *
     * @param zone the corners of its polygon
     * @param next indices of some of the states that can follow it
     * @param advice what a policy does here at the prior; of several actions it draws one
     * @param leaning by group, what it does in place of that when the group is much the likeliest
     */
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    public record State(
            String name,
            @Nullable Position position,
            @Nullable List<List<Double>> zone,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> labels,
            boolean initial,
            boolean forbidden,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) int[] next,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> actions,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> advice,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, List<String>> leaning) {}

    public static Outline of(Model model) {
        return of(model, null);
    }

    public static Outline of(Policy policy) {
        return of(policy.model(), policy);
    }

    private static Outline of(Model model, @Nullable Policy policy) {
        MultiMdp mdp = model.mdp();
        int states = mdp.states().size();
        return new Outline(
                mdp.candidates().toList(),
                IntStream.range(0, model.groups().count())
                        .mapToObj(group -> group(model, group))
                        .toList(),
                states,
                mdp.actions().size(),
                mdp.graph().edgeCount(),
                model.settings().grid(),
                new StateOutlines(model, policy, Math.min(states, MOST_STATES)).all());
    }

    private static Group group(Model model, int group) {
        int[] members = IntStream.range(0, model.mdp().candidateCount())
                .filter(candidate -> model.groups().groupOf()[candidate] == group)
                .toArray();
        return new Group(
                model.groups().names().name(group),
                IntStream.of(members).mapToObj(model.mdp().candidates()::name).toList(),
                IntStream.of(members)
                        .mapToDouble(member -> model.prior()[member])
                        .sum(),
                model.threshold(group));
    }
}
