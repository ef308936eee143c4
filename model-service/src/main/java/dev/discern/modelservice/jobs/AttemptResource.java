package dev.discern.modelservice.jobs;

import dev.discern.formats.topics.JobAssignment;
import dev.discern.formats.topics.JobProgress;
import dev.discern.modelservice.store.Blob;
import dev.discern.modelservice.store.Blobs;
import dev.discern.modelservice.store.Spool;
import dev.discern.service.http.JsonBodies;
import dev.discern.service.http.Problem;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;

/** How a solver takes a job and hands in its files. Only one attempt at a job is heard at a time. */
@Path("/api/jobs")
@Tag(name = "For solvers")
public class AttemptResource {
    private final Spool spool;
    private final Blobs blobs;

    AttemptResource(Spool spool, Blobs blobs) {
        this.spool = spool;
        this.blobs = blobs;
    }

    @POST
    @Path("{id}/attempts")
    @ResponseStatus(201)
    @Transactional
    @Operation(summary = "Claim a queued job; any other gives 409")
    public JobAssignment claim(@RestPath String id) {
        Job job = Job.lock(id);
        if (job.status != Job.Status.QUEUED) {
            throw Problem.conflict("the job is " + job.status.label());
        }
        job.status = Job.Status.RUNNING;
        job.attempt = job.attempt + 1;
        job.started = Instant.now();
        job.touched = job.started;
        Map<String, String> names = new LinkedHashMap<>();
        job.inputs().forEach((role, input) -> names.put(role, input.name()));
        return new JobAssignment(
                job.id, job.attempt, job.kind, job.options, names, job.timeLimitSeconds, job.memoryMegabytes);
    }

    @PUT
    @Path("{id}/attempts/{attempt}")
    @Consumes(MediaType.WILDCARD)
    @Transactional
    @Operation(summary = "Report progress, which renews the lease; 409 tells the solver to stop")
    public void progress(@RestPath String id, @RestPath int attempt, JobProgress progress) {
        Job job = running(id, attempt);
        job.stage = JsonBodies.required(progress).stage();
        job.fraction = progress.fraction();
    }

    @PUT
    @Path("{id}/attempts/{attempt}/report")
    @Consumes(MediaType.WILDCARD)
    @Operation(summary = "Hand in the report")
    public void putReport(@RestPath String id, @RestPath int attempt, InputStream body) throws IOException {
        store(id, attempt, body, (job, blob) -> job.report = blob);
    }

    @PUT
    @Path("{id}/attempts/{attempt}/artefact")
    @Consumes(MediaType.WILDCARD)
    @Operation(summary = "Hand in the file that the job made")
    public void putArtefact(
            @RestPath String id,
            @RestPath int attempt,
            @RestQuery @DefaultValue("artefact") String name,
            @RestQuery @DefaultValue(MediaType.APPLICATION_OCTET_STREAM) String type,
            InputStream body)
            throws IOException {
        store(id, attempt, body, (job, blob) -> {
            job.artefact = blob;
            job.artefactName = name;
            job.artefactType = type;
        });
    }

    private void store(String id, int attempt, InputStream body, BiConsumer<Job, Blob> attach) throws IOException {
        try (Spool.Upload upload = spool.receive(body)) {
            QuarkusTransaction.requiringNew().run(() -> {
                // The job is locked last, so that progress gets through while a large file is stored.
                Blob blob = blobs.store(upload);
                attach.accept(running(id, attempt), blob);
            });
        }
    }

    private static Job running(String id, int attempt) {
        Job job = Job.lock(id);
        if (!job.isRunning(attempt)) {
            throw Problem.conflict("attempt " + attempt + " at this job is not wanted any more");
        }
        job.touched = Instant.now();
        return job;
    }
}
