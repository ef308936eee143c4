package dev.discern.formats.evaluation;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.discern.engine.evaluation.Evaluation;
import dev.discern.engine.evaluation.Log;
import dev.discern.engine.evaluation.Outcomes;
import org.jspecify.annotations.Nullable;

/** How a model fared on a log, and perhaps how another did. */
public record EvaluationReport(
        String model,
        String log,
        Log.Size size,
        @JsonUnwrapped Evaluation evaluation,
        @Nullable Baseline baseline) {
    /** The model that is compared with. */
    public record Baseline(String model, @JsonUnwrapped Evaluation evaluation, Outcomes.Comparison comparison) {}
}
