package dev.discern.formats.bounds;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.Progress;
import dev.discern.formats.Json;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.job.Outcome;
import dev.discern.formats.job.Work;
import java.io.IOException;

/** Bounds a model's error. Its options are {@link BoundsOptions}, and its artefact a plot of the bounds. */
public final class BoundsWork implements Work {
    @Override
    public void check(JsonNode options) {
        Json.bind(options, BoundsOptions.class);
    }

    @Override
    public Outcome run(Inputs inputs, JsonNode options, Progress progress) throws IOException {
        BoundsReport report =
                BoundsReport.of(inputs.required(Inputs.MODEL), Json.bind(options, BoundsOptions.class), progress);
        return new Outcome(
                BoundsView.headline(report), report, Outcome.Artefact.svg("bounds.svg", BoundsView.svg(report)));
    }
}
