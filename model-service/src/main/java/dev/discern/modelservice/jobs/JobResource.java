package dev.discern.modelservice.jobs;

import static java.util.Objects.requireNonNull;

import dev.discern.modelservice.store.Blob;
import dev.discern.modelservice.store.Blobs;
import dev.discern.modelservice.store.Page;
import dev.discern.modelservice.store.Paging;
import dev.discern.service.http.JsonBodies;
import dev.discern.service.http.Problem;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/jobs")
public class JobResource {
    private static final int MAX_QUEUED = 1_000;

    private final Dispatcher dispatcher;
    private final Blobs blobs;

    JobResource(Dispatcher dispatcher, Blobs blobs) {
        this.dispatcher = dispatcher;
        this.blobs = blobs;
    }

    @POST
    @Consumes(MediaType.WILDCARD)
    @ResponseStatus(202)
    @Transactional
    @Operation(summary = "Submit a job")
    public JobView submit(Submission submission) {
        Job job = JsonBodies.required(submission).toJob();
        if (Job.count("status", Job.Status.QUEUED) >= MAX_QUEUED) {
            throw Problem.of(429, MAX_QUEUED + " jobs are waiting already");
        }
        job.persist();
        dispatcher.announce(job);
        return JobView.of(job);
    }

    @GET
    @Transactional
    @Operation(summary = "List the jobs, or one model's, newest first")
    public Page<JobView> list(@RestQuery @Nullable String model, @BeanParam Paging paging) {
        return paging.of(
                model == null
                        ? Job.<Job>find("order by created desc")
                        : Job.<Job>find("model = ?1 order by created desc", model),
                JobView::of);
    }

    @GET
    @Path("{id}")
    @Transactional
    @Operation(summary = "A job's status and progress, and its headline or the reason why it failed")
    public JobView job(@RestPath String id) {
        return JobView.of(Job.get(id));
    }

    @POST
    @Path("{id}/cancel")
    @Transactional
    @Operation(summary = "Cancel a job that has not ended")
    public JobView cancel(@RestPath String id) {
        Job job = Job.lock(id);
        if (job.ended == null) {
            job.become(Job.Status.CANCELLED);
        } else if (job.status != Job.Status.CANCELLED) {
            throw Problem.conflict("the job has ended already, as " + job.status.label());
        }
        return JobView.of(job);
    }

    @DELETE
    @Path("{id}")
    @Transactional
    @Operation(summary = "Delete a job, and stop it if it runs; a policy or a model that it made stays")
    public void delete(@RestPath String id) {
        Job.lock(id).delete();
        blobs.deleteUnused();
    }

    @GET
    @Path("{id}/report")
    @Transactional
    @Operation(summary = "What the matching command prints with --json")
    public Response report(@RestPath String id) {
        return blobs.json(requireNonNull(done(id).report));
    }

    @GET
    @Path("{id}/artefact")
    @Transactional
    @Operation(summary = "The file that a job made")
    public Response artefact(@RestPath String id) {
        Job job = done(id);
        if (job.artefact == null) {
            throw Problem.of(404, "this job made no file");
        }
        return blobs.download(job.artefact, requireNonNull(job.artefactName), requireNonNull(job.artefactType));
    }

    @GET
    @Path("{id}/inputs/{role}")
    @Transactional
    @Operation(summary = "The bytes of one of a job's inputs")
    public Response input(@RestPath String id, @RestPath String role) {
        JobInput.Pinned input =
                Optional.ofNullable(Job.get(id).inputs().get(role)).orElseThrow(() -> Problem.notFound("input", role));
        Blob blob = Blob.<Blob>findByIdOptional(input.blob())
                .orElseThrow(() -> Problem.of(410, "the input \"" + role + "\" has been deleted"));
        return blobs.download(blob, input.name());
    }

    private static Job done(String id) {
        Job job = Job.get(id);
        if (job.status != Job.Status.DONE) {
            throw Problem.conflict("the job is " + job.status.label() + ", so it has no result");
        }
        return job;
    }
}
