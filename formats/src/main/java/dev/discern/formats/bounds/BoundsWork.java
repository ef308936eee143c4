package dev.discern.formats.bounds;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.Progress;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.job.Outcome;
import dev.discern.formats.job.Work;

/** Not built yet. */
public final class BoundsWork implements Work {
    @Override
    public void check(JsonNode options) {}

    @Override
    public Outcome run(Inputs inputs, JsonNode options, Progress progress) {
        throw new UnsupportedOperationException("not built yet");
    }
}
