package dev.discern.formats.evaluation;

import static java.util.Objects.requireNonNullElse;

import dev.discern.engine.track.TrackerOptions;
import dev.discern.formats.policy.PolicyOptions;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a command line or a job may say about an evaluation. It holds for the baseline too. */
public record EvaluationOptions(
        @Nullable Map<String, Double> prior,
        @Nullable Map<String, List<String>> groups,
        @Nullable Double threshold,
        @Nullable Double sensorErrorRate,
        @Nullable Double switchingRate,
        @Nullable Map<String, String> columns) {
    PolicyOptions forModel() {
        return new PolicyOptions(prior, null, groups, threshold, null, null, null);
    }

    TrackerOptions forTracker() {
        return new TrackerOptions(0, requireNonNullElse(sensorErrorRate, 0.0), requireNonNullElse(switchingRate, 0.0));
    }
}
