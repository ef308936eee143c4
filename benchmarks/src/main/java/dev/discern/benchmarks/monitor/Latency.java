package dev.discern.benchmarks.monitor;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.Json;
import dev.discern.formats.topics.Topics;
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
    private static final int PER_SECOND = 5_000;
    private static final long NANOS_APART = 1_000_000_000L / PER_SECOND;
    private static final int WARM_UP = Integer.getInteger("warmUp", 60) * PER_SECOND;
    private static final int RECORDS = WARM_UP + 30 * PER_SECOND;

    private Latency() {}

    public static void main(String[] args) throws Exception {
        double ours;
        try (Rig rig = new Rig()) {
            ours = measure("service", rig, Topics.STEPS);
        }
        try (Rig rig = new Rig()) {
            rig.service().stop();
            rig.kafka().create(Peer.USUAL.steps(), Peer.USUAL.detections());
            Process job = rig.start(Peer.USUAL);
            try {
                System.out.printf(
                        "the service's p99 is %.2f times that%n", ours / measure("usual", rig, Peer.USUAL.steps()));
            } finally {
                job.destroyForcibly().waitFor();
            }
        }
    }

    private static double measure(String name, Rig rig, String topic) throws Exception {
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
        double p99 = sorted[sorted.length / 100 * 99];
        System.out.printf("%-10s median %5.1f ms, p99 %5.1f ms%n", name, sorted[sorted.length / 2], p99);
        return p99;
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
