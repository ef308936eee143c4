package dev.discern.modelservice.jobs;

import dev.discern.formats.topics.JobRequest;
import dev.discern.formats.topics.JobResult;
import dev.discern.formats.topics.Topics;
import dev.discern.modelservice.store.Outbox;
import dev.discern.modelservice.store.OutboxEvent;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Sees to it that every job ends: it announces a job until a solver takes it, and takes it back from a silent one. */
@Singleton
class Dispatcher {
    private static final Logger LOG = Logger.getLogger(Dispatcher.class);
    private static final int MAX_ATTEMPTS = 3;
    private static final int ANNOUNCED_AT_ONCE = 16;
    private static final Duration REPEAT = Duration.ofSeconds(5);

    private final Outbox outbox;
    private final Duration lease;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final Map<Job.Status, AtomicLong> counts = new EnumMap<>(Job.Status.class);
    private final AtomicLong unsent = new AtomicLong();
    private Instant listeningSince = Instant.now();

    Dispatcher(
            Outbox outbox,
            MeterRegistry metrics,
            @ConfigProperty(name = "discern.jobs.lease", defaultValue = "30s") Duration lease) {
        this.outbox = outbox;
        this.lease = lease;
        metrics.gauge("discern.outbox.events", unsent);
        for (Job.Status status : Job.Status.values()) {
            Tags tags = Tags.of("status", status.label());
            counts.put(status, metrics.gauge("discern.jobs", tags, new AtomicLong()));
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task catches its own failures.
    void start(@Observes StartupEvent event) {
        timer.scheduleWithFixedDelay(this::sweep, 1, 2, TimeUnit.SECONDS);
    }

    void stop(@Observes ShutdownEvent event) {
        timer.shutdownNow();
    }

    /** The key differs each time, so that a job behind a busy solver soon reaches another. */
    void announce(Job job) {
        job.touched = Instant.now();
        outbox.add(
                Topics.SYNTHESIS_REQUESTS,
                job.id + "/" + job.touched.toEpochMilli(),
                new JobRequest(JobRequest.FORMAT, job.id, job.kind));
    }

    private void sweep() {
        try {
            QuarkusTransaction.requiringNew().run(() -> {
                Instant now = Instant.now();
                // A solver cannot be blamed for silence while this service or its database was away.
                if (listeningSince.plus(lease).isBefore(now)) {
                    untouchedSince(Job.Status.RUNNING, now.minus(lease)).forEach(this::takeBack);
                }
                unsent.set(OutboxEvent.count());
                if (unsent.get() == 0) {
                    untouchedSince(Job.Status.QUEUED, now.minus(REPEAT)).forEach(this::announce);
                }
                counts.forEach((status, count) -> count.set(Job.count("status", status)));
            });
        } catch (RuntimeException e) {
            listeningSince = Instant.now();
            LOG.warnf("Cannot look over the jobs: %s", e.getMessage());
        }
    }

    private static List<Job> untouchedSince(Job.Status status, Instant time) {
        return Job.<Job>find("status = ?1 and touched < ?2 order by created", status, time)
                .range(0, ANNOUNCED_AT_ONCE - 1)
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .list();
    }

    private void takeBack(Job job) {
        LOG.warnf("Attempt %d at job %s has fallen silent", job.attempt, job.id);
        if (job.attempt < MAX_ATTEMPTS) {
            job.become(Job.Status.QUEUED);
            announce(job);
        } else {
            job.fail(JobResult.Failed.because("its solver was lost " + MAX_ATTEMPTS + " times"));
        }
    }
}
