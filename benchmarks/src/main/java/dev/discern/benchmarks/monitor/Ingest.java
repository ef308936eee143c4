package dev.discern.benchmarks.monitor;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.benchmarks.Cost;
import dev.discern.benchmarks.Report;
import dev.discern.benchmarks.Report.Goal;
import java.io.ByteArrayOutputStream;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** The same observations by one Kafka producer and by one HTTP client, while the service processes them. */
public final class Ingest {
    private static final int RECORDS = 2_000_000;
    private static final int BATCH = 10_000;
    private static final int ROUNDS = 5;

    /** As many as a producer has by default. */
    private static final int IN_FLIGHT = 5;

    private Ingest() {}

    /** Observations a second, until the last is acknowledged and until it has made its step. */
    private record Rates(double taken, double processed) {
        Rates best(Rates other) {
            return new Rates(Math.max(taken, other.taken), Math.max(processed, other.processed));
        }
    }

    public static void run(Path folder, Report report) throws Exception {
        try (Rig rig = new Rig(folder.resolve("rig"))) {
            Workload workload = rig.workload(Throughput.TRACKS);
            Rates kafka = new Rates(0, 0);
            Rates http = kafka;
            for (int round = 0; round < ROUNDS; round++) {
                kafka = kafka.best(byKafka(rig, workload));
                http = http.best(byHttp(rig, workload));
            }
            report.rate("HTTP ingest, until acknowledged", http.taken)
                    .against("Kafka producer", Report.thousands(kafka.taken), Goal.atLeast(0.5));
            report.rate("HTTP ingest, until processed", http.processed)
                    .against("Kafka producer", Report.thousands(kafka.processed), Goal.atLeast(0.5));
        }
    }

    private static Rates byKafka(Rig rig, Workload workload) throws Exception {
        List<Workload.Message> messages =
                Stream.generate(workload::next).limit(RECORDS).toList();
        return time(rig, () -> {
            rig.kafka().load(messages.iterator()::next, RECORDS);
            return RECORDS;
        });
    }

    private static Rates byHttp(Rig rig, Workload workload) throws Exception {
        List<Callable<JsonNode>> requests = new ArrayList<>();
        while (requests.size() < RECORDS / BATCH) {
            ByteArrayOutputStream body = new ByteArrayOutputStream();
            for (int line = 0; line < BATCH; line++) {
                body.writeBytes(workload.next().value());
                body.write('\n');
            }
            BodyPublisher lines = BodyPublishers.ofByteArray(body.toByteArray());
            requests.add(() -> rig.client().send("POST", "observations", lines));
        }
        ExecutorService senders = Executors.newFixedThreadPool(IN_FLIGHT);
        try {
            return time(rig, () -> {
                int accepted = 0;
                for (Future<JsonNode> receipt : senders.invokeAll(requests)) {
                    accepted += receipt.get().get("accepted").asInt();
                }
                return accepted;
            });
        } finally {
            senders.shutdownNow();
        }
    }

    /** {@code sending} tells how many were acknowledged. */
    private static Rates time(Rig rig, Callable<Integer> sending) throws Exception {
        long before = rig.awaitStatus(status -> true).get("observations").asLong();
        long start = System.nanoTime();
        double taken = sending.call() / Cost.since(start);
        rig.awaitStatus(status -> status.get("observations").asLong() == before + RECORDS);
        return new Rates(taken, RECORDS / Cost.since(start));
    }
}
