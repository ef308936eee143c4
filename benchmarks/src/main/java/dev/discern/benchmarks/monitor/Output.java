package dev.discern.benchmarks.monitor;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.benchmarks.Cost;
import dev.discern.engine.track.Track;
import dev.discern.formats.Json;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** A contender's topic of steps, seen from outside. */
record Output(Kafka kafka, String topic) {
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    /** Independent of order and of how beliefs are rounded. */
    record Digest(long count, long decisions, double beliefs) {
        void checkEqual(Digest other) {
            if (count != other.count
                    || decisions != other.decisions
                    || Math.abs(beliefs - other.beliefs) > 1e-6 * count) {
                throw new IllegalStateException("the outputs differ: " + this + " and " + other);
            }
        }
    }

    /** Records a second between two commits: the first past half of them, once the JIT has warmed, and the last. */
    double rate(long total) throws InterruptedException {
        try (Consumer<byte[], byte[]> consumer = kafka.consumer(topic, Map.of())) {
            long warm = awaitCommitted(consumer, total / 2);
            long start = System.nanoTime();
            long all = awaitCommitted(consumer, total);
            return (all - warm) / Cost.since(start);
        }
    }

    Digest digest(long total) throws IOException {
        long count = 0;
        long decisions = 0;
        double beliefs = 0;
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try (Consumer<byte[], byte[]> consumer = kafka.consumer(topic, Map.of())) {
            while (count < total && System.nanoTime() - deadline < 0) {
                for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Kafka.POLL)) {
                    JsonNode step = Json.mapper().readTree(record.value());
                    count++;
                    decisions += Track.hash(step.get("track").asText() + "/"
                            + step.get("seq").asLong() + step.get("action").asText()
                            + step.get("verdict").asText());
                    beliefs += step.get("belief").get("m0").asDouble();
                }
            }
        }
        return new Digest(count, decisions, beliefs);
    }

    /** Goes by offsets, so as to take no time from the contender. Commit markers add a few in a million. */
    private static long awaitCommitted(Consumer<byte[], byte[]> consumer, long count) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (System.nanoTime() - deadline < 0) {
            long committed = consumer.endOffsets(consumer.assignment()).values().stream()
                    .mapToLong(Long::longValue)
                    .sum();
            if (committed >= count) {
                return committed;
            }
            Thread.sleep(25);
        }
        throw new IllegalStateException("the output never reached " + count + " records");
    }
}
