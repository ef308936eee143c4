package dev.discern.benchmarks.monitor;

import dev.discern.benchmarks.Cost;
import dev.discern.benchmarks.Report;
import dev.discern.benchmarks.Report.Goal;
import java.io.ByteArrayOutputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The same observations by one Kafka producer and by one HTTP client, while the service processes them. */
public final class Ingest {
    private static final int RECORDS = 1_000_000;
    private static final int BATCH = 10_000;
    private static final int ROUNDS = 4;

    private Ingest() {}

    public static void run(Path folder, Report report) throws Exception {
        try (Rig rig = new Rig(folder.resolve("rig"))) {
            Workload workload = rig.workload(Throughput.TRACKS);
            double kafka = 0;
            double http = 0;
            for (int round = 0; round < ROUNDS; round++) {
                kafka = Math.max(kafka, byKafka(rig, workload));
                http = Math.max(http, byHttp(rig, workload));
            }
            rig.awaitStatus(status -> status.get("observations").asLong() == 2L * ROUNDS * RECORDS);
            report.rate("HTTP ingest, 10,000 to a request", http)
                    .against("Kafka producer", Report.thousands(kafka), Goal.atLeast(0.5));
        }
    }

    private static double byKafka(Rig rig, Workload workload) throws Exception {
        List<Workload.Message> messages =
                Stream.generate(workload::next).limit(RECORDS).toList();
        long start = settle(rig);
        rig.kafka().load(messages.iterator()::next, RECORDS);
        return RECORDS / Cost.since(start);
    }

    private static double byHttp(Rig rig, Workload workload) throws Exception {
        List<byte[]> bodies = new ArrayList<>();
        while (bodies.size() < RECORDS / BATCH) {
            ByteArrayOutputStream body = new ByteArrayOutputStream();
            for (int line = 0; line < BATCH; line++) {
                body.writeBytes(workload.next().value());
                body.write('\n');
            }
            bodies.add(body.toByteArray());
        }
        long start = settle(rig);
        for (byte[] body : bodies) {
            rig.client().send("POST", "observations", BodyPublishers.ofByteArray(body));
        }
        return RECORDS / Cost.since(start);
    }

    /** Waits until the last round is processed, and gives the time. */
    private static long settle(Rig rig) throws Exception {
        rig.awaitStatus(status -> status.get("observations").asLong() % RECORDS == 0);
        return System.nanoTime();
    }
}
