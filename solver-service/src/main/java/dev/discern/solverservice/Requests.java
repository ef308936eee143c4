package dev.discern.solverservice;

import static java.util.Objects.requireNonNull;

import dev.discern.formats.topics.JobRequest;
import dev.discern.formats.topics.Records;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/**
 * Queues requests for the slots, so that a long job never holds up the consumer. A request is acknowledged at once and
 * may die with this process, because the model service repeats it until the job is claimed.
 */
@Singleton
class Requests {
    private static final int MAX_WAITING = 10_000;

    private final Attempts attempts;
    private final ExecutorService slots;
    private final Set<UUID> waiting = ConcurrentHashMap.newKeySet();

    Requests(Attempts attempts, SolverConfig config) {
        this.attempts = attempts;
        slots = Executors.newFixedThreadPool(config.slots());
    }

    @Incoming("requests")
    void receive(String event) {
        UUID job = requireNonNull(
                Records.read(event, JobRequest.class, JobRequest.FORMAT).job());
        if (waiting.size() < MAX_WAITING && waiting.add(job)) {
            slots.execute(() -> {
                waiting.remove(job);
                attempts.make(job);
            });
        }
    }

    void stop(@Observes ShutdownEvent event) {
        slots.shutdownNow();
    }
}
