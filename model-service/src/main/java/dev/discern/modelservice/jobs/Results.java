package dev.discern.modelservice.jobs;

import static java.util.Objects.requireNonNull;

import dev.discern.engine.BadInputException;
import dev.discern.formats.job.JobKind;
import dev.discern.formats.topics.JobResult;
import dev.discern.formats.topics.Records;
import dev.discern.modelservice.models.Models;
import dev.discern.modelservice.policies.StoredPolicy;
import dev.discern.modelservice.store.Blobs;
import dev.discern.modelservice.store.Spool;
import dev.discern.service.http.Problem;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.smallrye.reactive.messaging.annotations.Blocking;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Ends jobs as their solvers say. A result that comes twice, or from an attempt that was given up, changes nothing. */
@Singleton
class Results {
    private final Blobs blobs;
    private final Spool spool;
    private final Models models;

    Results(Blobs blobs, Spool spool, Models models) {
        this.blobs = blobs;
        this.spool = spool;
        this.models = models;
    }

    @Incoming("results")
    @Blocking
    void receive(String event) throws IOException {
        JobResult result = Records.read(event, JobResult.class, JobResult.FORMAT);
        JobResult.Done done = result.done();
        if (done == null) {
            change(result, job -> job.fail(requireNonNull(result.failed())));
            return;
        }
        Optional<Job> learning = QuarkusTransaction.requiringNew()
                .call(() -> Job.<Job>findByIdOptional(result.job()))
                .filter(job -> job.kind == JobKind.LEARN && job.isRunning(result.attempt()));
        if (learning.isPresent()) {
            saveLearned(learning.get(), result, done);
        } else {
            change(result, job -> finish(job, done));
        }
    }

    private void saveLearned(Job learning, JobResult result, JobResult.Done done) throws IOException {
        try (Spool.Upload file = spool.write(out -> blobs.copy(requireNonNull(learning.artefact), out));
                Models.Checked checked = models.check(requireNonNull(learning.model), file)) {
            change(result, job -> {
                job.belongTo(models.add(checked, requireNonNull(job.artefact)));
                finish(job, done);
            });
        } catch (BadInputException | Problem e) {
            change(result, job -> job.fail(JobResult.Failed.because("cannot store the model: " + e.getMessage())));
        }
    }

    private static void change(JobResult result, Consumer<Job> change) {
        QuarkusTransaction.requiringNew()
                .run(() -> Job.lock(result.job())
                        .filter(job -> job.isRunning(result.attempt()))
                        .ifPresent(change));
    }

    private static void finish(Job job, JobResult.Done done) {
        if (job.report == null || !Objects.equals(done.digest(), job.artefact == null ? null : job.artefact.digest)) {
            job.fail(JobResult.Failed.because("the files that the solver made did not arrive intact"));
            return;
        }
        job.become(Job.Status.DONE);
        job.headline = done.headline();
        job.detectable = done.detectable();
        if (job.kind == JobKind.SYNTHESIS) {
            policyOf(job).persist();
        }
    }

    private static StoredPolicy policyOf(Job job) {
        StoredPolicy policy = new StoredPolicy();
        policy.id = job.id;
        policy.model = job.model;
        policy.version = job.version;
        policy.versionId = job.versionId;
        policy.options = job.options;
        policy.detectable = requireNonNull(job.detectable);
        policy.headline = requireNonNull(job.headline);
        policy.content = requireNonNull(job.artefact);
        policy.report = requireNonNull(job.report);
        policy.created = Instant.now();
        return policy;
    }
}
