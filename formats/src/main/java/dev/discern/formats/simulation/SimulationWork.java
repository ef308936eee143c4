package dev.discern.formats.simulation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.Progress;
import dev.discern.engine.policy.Policy;
import dev.discern.formats.Json;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.job.Outcome;
import dev.discern.formats.job.Work;
import dev.discern.formats.policy.Policies;
import java.io.IOException;

/** Simulates a model's policy. Its options are {@link SimulationOptions}, and its artefact a plot of beliefs. */
public final class SimulationWork implements Work {
    @Override
    public void check(JsonNode options) {
        Json.bind(options, SimulationOptions.class).trackerOptions();
    }

    @Override
    public Outcome run(Inputs inputs, JsonNode json, Progress progress) throws IOException {
        SimulationOptions options = Json.bind(json, SimulationOptions.class);
        Policy policy = Policies.policy(inputs.required(Inputs.MODEL), options.policyOptions(), progress);
        SimulationReport report = SimulationReport.of(policy, options, progress);
        return new Outcome(
                SimulationView.headline(report),
                report,
                Outcome.Artefact.svg("beliefs.svg", SimulationView.svg(report, policy.model())));
    }
}
