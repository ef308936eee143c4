package dev.discern.formats.policy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.Progress;
import dev.discern.formats.Json;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.job.Outcome;
import dev.discern.formats.job.Work;
import java.io.IOException;

/** Synthesises the policy of a model. Its options are {@link PolicyOptions}, and its report a {@link CheckReport}. */
public final class SynthesisWork implements Work {
    @Override
    public void check(JsonNode options) {
        Json.bind(options, PolicyOptions.class);
    }

    @Override
    public Outcome run(Inputs inputs, JsonNode json, Progress progress) throws IOException {
        PolicyOptions options = Json.bind(json, PolicyOptions.class);
        Checker.Solved solved = Policies.solve(inputs.required(Inputs.MODEL), options, progress);
        return new Outcome(
                solved.report().headline(),
                solved.report(),
                new Outcome.Artefact(
                        "discern.policy", PolicyFile.MEDIA_TYPE, out -> PolicyFile.write(solved.policy(), out)));
    }
}
