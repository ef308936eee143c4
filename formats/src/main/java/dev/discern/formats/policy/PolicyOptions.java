package dev.discern.formats.policy;

import dev.discern.engine.model.Model;
import dev.discern.engine.model.Settings;
import dev.discern.engine.policy.Strategy;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a command line or a job may say about the policy that it wants. Each part takes the place of the model's own. */
public record PolicyOptions(
        @Nullable Map<String, Double> prior,
        @Nullable Map<String, Double> initial,
        @Nullable Map<String, List<String>> groups,
        @Nullable Double threshold,
        @Nullable List<String> avoid,
        @Nullable Map<String, Double> costs,
        @Nullable Strategy strategy) {
    public static final PolicyOptions NONE = new PolicyOptions(null, null, null, null, null, null, null);

    public Model applyTo(Model model) {
        return model.with(Settings.builder()
                .prior(prior)
                .initial(initial)
                .groups(groups)
                .threshold(threshold)
                .avoid(avoid)
                .costs(costs)
                .build());
    }

    public Strategy strategyOrDefault() {
        return Objects.requireNonNullElse(strategy, Strategy.FAST);
    }
}
