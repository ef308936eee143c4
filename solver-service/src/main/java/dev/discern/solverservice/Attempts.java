package dev.discern.solverservice;

import dev.discern.formats.topics.JobAssignment;
import dev.discern.formats.topics.JobProgress;
import dev.discern.formats.topics.JobResult;
import dev.discern.formats.topics.Records;
import dev.discern.service.DiscernConfig;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.reactive.messaging.kafka.Record;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import org.apache.commons.io.FileUtils;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Emitter;
import org.jboss.logging.Logger;

/** Takes a job from its claim to its published result. Only one claim succeeds, however often a request comes. */
@Singleton
class Attempts {
    private static final Logger LOG = Logger.getLogger(Attempts.class);

    private final ModelService service;
    private final SolverConfig config;
    private final Emitter<Record<String, String>> results;
    private final MeterRegistry metrics;
    private final Path scratch;

    Attempts(
            ModelService service,
            SolverConfig config,
            @Channel("results") Emitter<Record<String, String>> results,
            MeterRegistry metrics,
            DiscernConfig common)
            throws IOException {
        this.service = service;
        this.config = config;
        this.results = results;
        this.metrics = metrics;
        scratch = common.dataDir().resolve("jobs").toAbsolutePath();
        FileUtils.deleteDirectory(scratch.toFile());
        Files.createDirectories(scratch);
    }

    /** Whatever goes wrong here, the model service will offer the job again or fail it. */
    void make(UUID id) {
        try {
            JobAssignment job = service.claim(id);
            Instant started = Instant.now();
            try (Lease lease = new Lease(service, job)) {
                JobResult result = solve(job, lease);
                String outcome = result.done() == null ? "failed" : "done";
                metrics.timer("discern.job.run", "kind", job.kind().name().toLowerCase(Locale.ROOT), "outcome", outcome)
                        .record(Duration.between(started, Instant.now()));
                results.send(Record.of(id.toString(), Records.write(result)))
                        .toCompletableFuture()
                        .get();
            }
        } catch (ModelService.Refusal e) {
            LOG.debugf("Job %s is not for this solver: %s", id, e.getMessage());
        } catch (InterruptedException e) {
            LOG.infof("Stopped work on job %s", id);
        } catch (IOException | ExecutionException e) {
            LOG.warnf("Left job %s: %s", id, e);
        }
    }

    private JobResult solve(JobAssignment job, Lease lease) throws InterruptedException {
        try (JobFolder folder = new JobFolder(Files.createTempDirectory(scratch, "job"))) {
            for (String role : job.inputs().keySet()) {
                service.download(job, role, folder.input(job, role));
            }
            JobFolder.Ending ending = new JobProcess(job, folder, config).run(lease::update);
            if (ending.result().done() != null) {
                lease.update(new JobProgress("storing", 0));
                service.uploadReport(job, folder.report());
            }
            if (ending.artefact() != null) {
                service.uploadArtefact(job, folder.artefact(), ending.artefact());
            }
            return ending.result();
        } catch (ModelService.Refusal e) {
            return JobResult.of(job, JobResult.Failed.because(String.valueOf(e.getMessage())));
        } catch (IOException e) {
            return JobResult.of(job, JobResult.Failed.because("the solver failed: " + e));
        }
    }
}
