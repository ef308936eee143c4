package dev.discern.modelservice.jobs;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.job.JobKind;
import dev.discern.formats.topics.JobProgress;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A job as routes show it.
 *
 * @param model with {@code version}, what the job reads or, for a learn job, made
 * @param policy the id of the policy that a synthesis made
 * @param artefact the name of the file that the job made
 */
@Schema(name = "Job")
public record JobView(
        UUID id,
        JobKind kind,
        Job.Status status,
        @Nullable String model,
        @Nullable Integer version,
        Map<String, JobInput> inputs,
        JsonNode options,
        int attempt,
        @Nullable JobProgress progress,
        @Nullable String headline,
        @Nullable Boolean detectable,
        @Nullable UUID policy,
        @Nullable String artefact,
        @Nullable String reason,
        @Nullable Boolean badInput,
        @Nullable Long line,
        Instant created,
        @Nullable Instant started,
        @Nullable Instant ended) {

    static JobView of(Job job) {
        Map<String, JobInput> inputs = new LinkedHashMap<>();
        job.inputs().forEach((role, pinned) -> inputs.put(role, pinned.input()));
        boolean done = job.status == Job.Status.DONE;
        return new JobView(
                job.id,
                job.kind,
                job.status,
                job.model,
                job.version,
                inputs,
                job.options,
                job.attempt,
                job.stage == null || job.fraction == null ? null : new JobProgress(job.stage, job.fraction),
                job.headline,
                job.detectable,
                done && job.kind == JobKind.SYNTHESIS ? job.id : null,
                done ? job.artefactName : null,
                job.reason,
                job.badInput,
                job.line,
                job.created,
                job.started,
                job.ended);
    }
}
