package dev.discern.formats.reach;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.Progress;
import dev.discern.formats.Json;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.job.Outcome;
import dev.discern.formats.job.Work;
import java.io.IOException;

/** Answers a reach-avoid question. Its options are {@link ReachOptions}, and it leaves the values or the policy. */
public final class ReachWork implements Work {
    private static final String CSV = "text/csv";

    @Override
    public void check(JsonNode options) {
        Json.bind(options, ReachOptions.class).check();
    }

    @Override
    public Outcome run(Inputs inputs, JsonNode options, Progress progress) throws IOException {
        ReachOptions asked = Json.bind(options, ReachOptions.class);
        progress.report("reading", 0);
        Answer answer = Answer.solve(Question.read(inputs, asked), inputs, progress);
        ReachReport report = answer.report();
        return new Outcome(
                report.headline(),
                report,
                asked.artefact() == ReachOptions.Table.POLICY
                        ? new Outcome.Artefact("policy.csv", CSV, answer::writePolicy)
                        : new Outcome.Artefact("values.csv", CSV, answer::writeValues));
    }
}
