package dev.discern.formats.policy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.Progress;
import dev.discern.engine.policy.Policy;
import dev.discern.formats.Json;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.job.Outcome;
import dev.discern.formats.job.Work;
import java.io.IOException;
import java.util.Map;

/** Synthesises the policy of a model. Its options are {@link PolicyOptions}. */
public final class SynthesisWork implements Work {
    @Override
    public void check(JsonNode options) {
        Json.bind(options, PolicyOptions.class);
    }

    @Override
    public Outcome run(Inputs inputs, JsonNode options, Progress progress) throws IOException {
        Policy policy =
                Policies.policy(inputs.required(Inputs.MODEL), Json.bind(options, PolicyOptions.class), progress);
        return new Outcome(
                policy.detectable() ? "Detectable." : "Not detectable.",
                Map.of("detectable", policy.detectable()),
                new Outcome.Artefact("discern.policy", PolicyFile.MEDIA_TYPE, out -> PolicyFile.write(policy, out)));
    }
}
