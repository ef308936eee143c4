package dev.discern.formats.learning;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.engine.evaluation.Log;
import dev.discern.engine.learning.Learner;
import dev.discern.formats.Json;
import dev.discern.formats.Source;
import dev.discern.formats.events.Columns;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.job.Outcome;
import dev.discern.formats.job.Work;
import dev.discern.formats.log.LogReader;
import dev.discern.formats.model.ModelJson;
import java.io.IOException;
import java.util.Map;

/** Learns a model from the input "log". The options are {@link LearningOptions}, and the artefact is the model. */
public final class LearningWork implements Work {
    public static final String LOG = "log";

    @Override
    public void check(JsonNode options) {
        check(Json.bind(options, LearningOptions.class));
    }

    @Override
    public Outcome run(Inputs inputs, JsonNode options, Progress progress) throws IOException {
        Learner.Result result = learn(inputs.required(LOG), Json.bind(options, LearningOptions.class), progress);
        return new Outcome(
                LearningText.headline(result.findings()),
                LearningReport.of(result.findings()),
                new Outcome.Artefact("model.json", "application/json", out -> ModelJson.write(result.model(), out)));
    }

    public static Learner.Result learn(Source source, LearningOptions options, Progress progress) throws IOException {
        check(options);
        LogReader reader = new LogReader(Columns.of(options.columns()), options.site(), progress);
        Log log = reader.read(source);
        try {
            return Learner.learn(log, options.goal(reader.positions()), progress);
        } catch (BadInputException e) {
            throw e.in(source.name());
        }
    }

    /** Each part refuses what is wrong with it when it is made. */
    private static void check(LearningOptions options) {
        Columns.of(options.columns());
        options.site();
        options.goal(Map.of());
    }
}
