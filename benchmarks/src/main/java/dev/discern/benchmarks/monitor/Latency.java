package dev.discern.benchmarks.monitor;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.benchmarks.Report;
import dev.discern.benchmarks.Report.Goal;
import dev.discern.formats.Json;
import dev.discern.formats.topics.Topics;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.RecordMetadata;

/** From when an observation is due to be sent, at 5,000 a second, until its step is read as committed. */
public final class Latency {
    private static final double MOST_MILLIS = 50;
    private static final int PER_SECOND = 5_000;
    private static final long NANOS_APART = 1_000_000_000L / PER_SECOND;
    private static final int WARM_UP = 45 * PER_SECOND;
    private static final int RECORDS = WARM_UP + 30 * PER_SECOND;

    private Latency() {}

    public static void run(Path folder, Report report) throws Exception {
        Report.Measure ours;
        try (Rig rig = new Rig(folder.resolve("service"))) {
            ours = report.measure("p99 to a committed step, at 5,000 a second", p99(rig, Topics.STEPS), "ms");
        }
        ours.against("the limit", MOST_MILLIS, Goal.atMost(1));
        try (Rig rig = new Rig(folder.resolve("peer"))) {
            rig.service().stop();
            Process job = rig.start(Peer.USUAL);
            try {
                ours.against(Peer.USUAL.label, p99(rig, Peer.steps(Peer.USUAL.id())), Goal.atMost(1));
            } finally {
                job.destroyForcibly().waitFor();
            }
        }
    }

    private static double p99(Rig rig, String topic) throws Exception {
        Workload workload = rig.workload(Throughput.TRACKS);
        double[] millis = new double[RECORDS];
        try (Consumer<byte[], byte[]> consumer = rig.kafka().consumer(topic, Map.of())) {
            long start = System.nanoTime();
            FutureTask<Boolean> sending = new FutureTask<>(() -> send(rig.kafka(), workload, start), true);
            new Thread(sending).start();
            for (int read = 0; read < RECORDS; ) {
                ConsumerRecords<byte[], byte[]> steps = consumer.poll(Kafka.POLL);
                long elapsed = System.nanoTime() - start;
                for (ConsumerRecord<byte[], byte[]> record : steps) {
                    JsonNode step = Json.mapper().readTree(record.value());
                    int index = workload.indexOf(
                            step.get("track").asText(), step.get("seq").asLong());
                    millis[index] = (elapsed - index * NANOS_APART) / 1e6;
                }
                read += steps.count();
            }
            sending.get();
        }
        double[] sorted = Arrays.stream(millis, WARM_UP, RECORDS).sorted().toArray();
        System.err.printf(
                "%s: median %.1f ms, longest %.1f ms%n", topic, sorted[sorted.length / 2], sorted[sorted.length - 1]);
        return sorted[sorted.length / 100 * 99];
    }

    private static void send(Kafka kafka, Workload workload, long start) {
        try (Producer<byte[], byte[]> producer = kafka.producer(Map.of())) {
            for (int index = 0; index < RECORDS; index++) {
                while (System.nanoTime() - start < index * NANOS_APART) {
                    LockSupport.parkNanos(1_000_000);
                }
                Future<RecordMetadata> unused = Kafka.send(producer, workload.next());
            }
        }
    }
}
