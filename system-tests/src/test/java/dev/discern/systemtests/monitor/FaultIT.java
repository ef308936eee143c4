package dev.discern.systemtests.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.policy.Policy;
import dev.discern.formats.events.EventSource;
import dev.discern.formats.policy.PolicyFile;
import dev.discern.stack.LocalStack;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Await;
import dev.discern.systemtests.Broker;
import dev.discern.systemtests.Checkout;
import dev.discern.systemtests.SharedStack;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.producer.Producer;
import org.junit.jupiter.api.Test;

/**
 * Each kind of fault once; or {@code -Ddiscern.faults} of them, in the order that {@code -Ddiscern.seed} gives, for at
 * most {@code -Ddiscern.minutes}.
 */
class FaultIT {
    private static final int FAULTS = Integer.getInteger("discern.faults", Faults.Kind.values().length);
    private static final long SEED = Long.getLong("discern.seed", 1);
    private static final Duration LONGEST = Duration.ofMinutes(Long.getLong("discern.minutes", 120));
    private static final int FAULTS_PER_JOB = 3;
    private static final int FEWEST_OBSERVATIONS = 200_000;
    private static final long WAVE_PAUSE_MILLIS = 500;
    private static final String NAME = "park";

    private final AtomicBoolean harming = new AtomicBoolean(true);
    private final List<String> jobs = new ArrayList<>();
    private int struck;

    @Test
    void nothingIsLostOrDoubled() throws Exception {
        try (LocalStack stack = LocalStack.start(SharedStack.options("faults"))) {
            Api api = Api.of(stack);
            JsonNode monitor = api.deploy(NAME, Checkout.file("examples/cases/scenarios/park.csv"));
            Policy policy = download(api, monitor.get("policy").asText());
            Path log = stack.data().resolve("observations.jsonl");
            FutureTask<Long> sending = new FutureTask<>(() -> send(Broker.of(stack), policy, log));
            new Thread(sending, "sensors").start();
            try {
                harm(stack, api);
            } finally {
                harming.set(false);
            }
            long sent = sending.get();

            EventSource source = new EventSource(NAME, "", monitor.get("policy").asText(), policy.detectable());
            Verifier verifier = new Verifier(policy, source, log);
            assertThat(verifier.steps()).isEqualTo(sent);
            verify(verifier, api, Broker.of(stack));
            System.out.printf(
                    "%d faults, seed %d: %d steps and %d detections as offline, %d duplicates dropped, %d jobs ended%n",
                    struck, SEED, verifier.steps(), verifier.detections(), verifier.duplicates(), jobs.size());
        }
    }

    private void harm(LocalStack stack, Api api) throws IOException, InterruptedException {
        Faults faults = new Faults(stack, SEED);
        Instant deadline = Instant.now().plus(LONGEST);
        while (struck < FAULTS && Instant.now().isBefore(deadline)) {
            if (struck % FAULTS_PER_JOB == 0) {
                submitJob(api);
            }
            Faults.Kind kind = faults.strike();
            System.out.printf("%tT fault %d: %s%n", System.currentTimeMillis(), ++struck, kind);
        }
        harming.set(false);
        Await.that("all is back").until(faults::revive);
    }

    private void submitJob(Api api) {
        Api.Reply job =
                api.post("/api/jobs", Map.of("kind", "synthesis", "inputs", Map.of("model", Map.of("model", NAME))));
        if (job.status() < 300) {
            jobs.add(job.json().get("id").asText());
        }
    }

    private long send(Broker broker, Policy policy, Path log) throws Exception {
        Traffic traffic = new Traffic(NAME, policy.model(), SEED);
        try (Producer<String, String> producer = broker.producer();
                Writer lines = Files.newBufferedWriter(log)) {
            while (harming.get() || traffic.observations() < FEWEST_OBSERVATIONS) {
                traffic.sendWave(producer, lines);
                Thread.sleep(harming.get() ? WAVE_PAUSE_MILLIS : 0);
            }
        }
        return traffic.observations();
    }

    private void verify(Verifier verifier, Api api, Broker broker) {
        long records = verifier.steps() + verifier.duplicates();
        JsonNode status = Await.that("every record is committed")
                .until(() -> api.get("/api/monitors/" + NAME + "/status").json(), now -> isDone(now, records));
        // The counts can be one commit ahead of the topics.
        Await.that("the topics are complete").untilAsserted(() -> verifier.verify(broker));
        assertThat(status.get("observations").asLong()).isEqualTo(verifier.steps());
        assertThat(status.get("detections").asLong()).isEqualTo(verifier.detections());
        assertThat(status.get("duplicates").asLong()).isEqualTo(verifier.duplicates());
        List<JsonNode> history = Await.that("the history is complete")
                .until(() -> api.detections(NAME), all -> all.size() >= verifier.detections());
        assertThat(history.stream()
                        .map(detection -> detection.get("id"))
                        .distinct()
                        .count())
                .isEqualTo(history.size())
                .isEqualTo(verifier.detections());
        assertThat(jobs)
                .isNotEmpty()
                .allSatisfy(id ->
                        assertThat(api.awaitJob(id).get("status").asText()).isIn("done", "failed"));
    }

    private static boolean isDone(JsonNode status, long records) {
        long counted = List.of("observations", "duplicates", "late", "rejections").stream()
                .mapToLong(count -> status.path(count).asLong())
                .sum();
        return status.path("ready").asBoolean() && status.path("lag").asLong() == 0 && counted >= records;
    }

    private static Policy download(Api api, String id) throws IOException {
        try (InputStream in = api.send(
                        api.request("/api/policies/" + id + "/artefact"), HttpResponse.BodyHandlers.ofInputStream())
                .body()) {
            return PolicyFile.read(in);
        }
    }
}
