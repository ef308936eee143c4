package dev.discern.formats.evaluation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.Progress;
import dev.discern.engine.evaluation.Evaluator;
import dev.discern.engine.evaluation.Log;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.Settings;
import dev.discern.engine.track.TrackerOptions;
import dev.discern.formats.Json;
import dev.discern.formats.Source;
import dev.discern.formats.events.Columns;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.job.Outcome;
import dev.discern.formats.job.Work;
import dev.discern.formats.learning.LearningWork;
import dev.discern.formats.log.LogReader;
import dev.discern.formats.policy.Policies;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Scores the input "model", and a "baseline" if there is one, on the input "log". The options are
 * {@link EvaluationOptions}, and the artefact is the report as a page.
 */
public final class EvaluationWork implements Work {
    public static final String BASELINE = "baseline";

    @Override
    public void check(JsonNode json) {
        EvaluationOptions options = Json.bind(json, EvaluationOptions.class);
        Columns.of(options.columns());
        options.forTracker();
    }

    @Override
    public Outcome run(Inputs inputs, JsonNode options, Progress progress) throws IOException {
        EvaluationReport report = evaluate(
                inputs.required(Inputs.MODEL),
                inputs.optional(BASELINE).orElse(null),
                inputs.required(LearningWork.LOG),
                Json.bind(options, EvaluationOptions.class),
                progress);
        return new Outcome(
                EvaluationText.headline(report.evaluation()),
                report,
                new Outcome.Artefact("evaluation.html", "text/html", out -> EvaluationPage.write(report, out)));
    }

    public static EvaluationReport evaluate(
            Source modelFile,
            @Nullable Source baselineFile,
            Source logFile,
            EvaluationOptions options,
            Progress progress)
            throws IOException {
        TrackerOptions rates = options.forTracker();
        Columns columns = Columns.of(options.columns());
        Model model = Policies.model(modelFile, options.forModel());
        Log log = new LogReader(columns, model.site(), progress).read(logFile);
        Evaluator evaluator = new Evaluator(log, model, rates, progress);
        EvaluationReport.Baseline baseline = null;
        if (baselineFile != null) {
            Model other = Policies.model(baselineFile, options.forModel());
            Log asOtherSeesIt = sameSite(model.settings(), other.settings())
                    ? log
                    : new LogReader(columns, other.site(), progress).read(logFile);
            Evaluator second = new Evaluator(asOtherSeesIt, other, rates, progress);
            baseline = new EvaluationReport.Baseline(
                    baselineFile.name(),
                    second.evaluation(),
                    evaluator.outcomes().comparedWith(second.outcomes()));
        }
        return new EvaluationReport(modelFile.name(), logFile.name(), log.size(), evaluator.evaluation(), baseline);
    }

    private static boolean sameSite(Settings first, Settings second) {
        return Objects.equals(first.grid(), second.grid())
                && String.valueOf(first.zones()).equals(String.valueOf(second.zones()));
    }
}
