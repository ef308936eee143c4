package dev.discern.monitorservice.recent;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.discern.formats.Json;
import dev.discern.monitorservice.Clients;
import dev.discern.monitorservice.TrackKey;
import dev.discern.service.http.Problem;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndTimestamp;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Looks back through a partition for a few seconds. The monitor keeps nothing for this, and any instance can do it. */
@Singleton
public class Backscan {
    private static final Duration BUDGET = Duration.ofSeconds(3);
    private static final Duration POLL = Duration.ofMillis(100);
    private static final long LONGEST_WINDOW = 100_000;

    private final Clients clients;
    private final Semaphore scans = new Semaphore(4);

    Backscan(Clients clients) {
        this.clients = clients;
    }

    /**
     * @param pick gives what is wanted of a record, or null
     * @param isOldest whether nothing before this item is wanted
     */
    record Wanted(
            Function<ConsumerRecord<byte[], byte[]>, @Nullable JsonNode> pick,
            Predicate<JsonNode> isOldest,
            int limit) {}

    /** Newest first. {@code complete} says that there are no older ones. */
    public record Found(
            @Schema(implementation = Object[].class) List<JsonNode> items, boolean complete) {}

    /** Searches the partition that {@code key} belongs on. */
    Found scan(String topic, byte[] key, @Nullable Instant until, Wanted wanted) {
        if (!scans.tryAcquire()) {
            throw Problem.of(429, "too many searches of the topics are running");
        }
        try (Consumer<byte[], byte[]> consumer = clients.consumer()) {
            TopicPartition partition = new TopicPartition(
                    topic, TrackKey.partition(key, consumer.partitionsFor(topic).size()));
            consumer.assign(List.of(partition));
            return new Scan(consumer, partition, wanted).from(end(consumer, partition, until));
        } catch (KafkaException e) {
            throw Problem.unavailable("Kafka does not answer");
        } finally {
            scans.release();
        }
    }

    static ObjectNode json(ConsumerRecord<byte[], byte[]> record) {
        try {
            return Json.mapper().readValue(record.value(), ObjectNode.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static long end(Consumer<byte[], byte[]> consumer, TopicPartition partition, @Nullable Instant until) {
        OffsetAndTimestamp later = until == null
                ? null
                : consumer.offsetsForTimes(Map.of(partition, Math.max(0, until.toEpochMilli() + 1)))
                        .get(partition);
        return later != null
                ? later.offset()
                : requireNonNull(consumer.endOffsets(List.of(partition)).get(partition));
    }

    private static final class Scan {
        private final Consumer<byte[], byte[]> consumer;
        private final TopicPartition partition;
        private final Wanted wanted;
        private final long deadline = System.nanoTime() + BUDGET.toNanos();

        Scan(Consumer<byte[], byte[]> consumer, TopicPartition partition, Wanted wanted) {
            this.consumer = consumer;
            this.partition = partition;
            this.wanted = wanted;
        }

        Found from(long end) {
            long first =
                    requireNonNull(consumer.beginningOffsets(List.of(partition)).get(partition));
            List<JsonNode> items = new ArrayList<>();
            long window = 4L * wanted.limit();
            for (long to = end; to > first; to -= window, window = Math.min(4 * window, LONGEST_WINDOW)) {
                Deque<JsonNode> found = newestFirst(Math.max(first, to - window), to);
                if (found == null) {
                    return new Found(items, false);
                }
                for (JsonNode item : found) {
                    items.add(item);
                    if (wanted.isOldest().test(item) || items.size() == wanted.limit()) {
                        return new Found(items, wanted.isOldest().test(item));
                    }
                }
            }
            return new Found(items, true);
        }

        /** Null if time ran out: part of a window would leave a hole. */
        private @Nullable Deque<JsonNode> newestFirst(long from, long to) {
            Deque<JsonNode> found = new ArrayDeque<>();
            consumer.seek(partition, from);
            while (consumer.position(partition) < to) {
                if (System.nanoTime() - deadline > 0) {
                    return null;
                }
                for (ConsumerRecord<byte[], byte[]> record : consumer.poll(POLL)) {
                    JsonNode item = record.offset() < to ? wanted.pick().apply(record) : null;
                    if (item != null) {
                        found.addFirst(item);
                    }
                    if (found.size() > wanted.limit()) {
                        found.removeLast();
                    }
                }
            }
            return found;
        }
    }
}
