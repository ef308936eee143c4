package dev.discern.monitorservice.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.discern.formats.topics.Topics;
import dev.discern.monitorservice.Clients;
import dev.discern.monitorservice.Loop;
import dev.discern.monitorservice.tracks.Outputs;
import dev.discern.service.DiscernConfig;
import dev.discern.service.http.Problem;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDBException;

/** Copies the whole detections topic into this instance's index, so that any instance can serve any history. */
@Singleton
public class History {
    private static final Duration POLL = Duration.ofSeconds(1);

    private final Clients clients;
    private final Admin admin;
    private final DiscernConfig config;
    private final Loop loop = new Loop("detection-history", Duration.ZERO, this::follow);
    private volatile @Nullable DetectionIndex index;
    private volatile boolean loaded;

    History(Clients clients, Admin admin, DiscernConfig config) {
        this.clients = clients;
        this.admin = admin;
        this.config = config;
    }

    void start(@Observes StartupEvent event) {
        loop.start();
    }

    void stop(@Observes ShutdownEvent event) {
        loop.close();
        if (index != null) {
            index.close();
        }
    }

    /** Whether the index holds all that the topic held when this instance started. */
    public boolean isLoaded() {
        return loaded;
    }

    DetectionIndex index() {
        if (!loaded) {
            throw Problem.unavailable("the detection history is still being read from Kafka");
        }
        return requireNonNull(index);
    }

    private void follow() throws Exception {
        DetectionIndex open = index == null ? open() : index;
        index = open;
        try (Consumer<byte[], byte[]> consumer = clients.consumer()) {
            List<TopicPartition> partitions = Clients.partitions(consumer, Topics.DETECTIONS);
            consumer.assign(partitions);
            for (TopicPartition partition : partitions) {
                consumer.seek(partition, open.position(partition.partition()));
            }
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            while (!Thread.currentThread().isInterrupted()) {
                loaded =
                        loaded || ends.entrySet().stream().allMatch(e -> consumer.position(e.getKey()) >= e.getValue());
                ConsumerRecords<byte[], byte[]> records = consumer.poll(POLL);
                for (TopicPartition partition : records.partitions()) {
                    add(open, records.records(partition));
                }
            }
        } catch (RocksDBException e) {
            // A full disk, say. Pages from an index that has stopped growing would pass for complete.
            loaded = false;
            throw e;
        }
    }

    /** Offsets mean nothing in another topic of the same name, so the folder is named by the topic's id. */
    private DetectionIndex open() throws Exception {
        Uuid topic = requireNonNull(admin.describeTopics(List.of(Topics.DETECTIONS))
                        .allTopicNames()
                        .get()
                        .get(Topics.DETECTIONS))
                .topicId();
        return new DetectionIndex(config.dataDir().resolve("history").resolve(DetectionIndex.FORMAT + "-" + topic));
    }

    private static void add(DetectionIndex index, List<ConsumerRecord<byte[], byte[]>> records)
            throws RocksDBException {
        Map<String, List<Recorded>> byMonitor = new HashMap<>();
        for (ConsumerRecord<byte[], byte[]> record : records) {
            Header monitor = record.headers().lastHeader(Outputs.MONITOR_ID);
            if (monitor != null) {
                byMonitor
                        .computeIfAbsent(new String(monitor.value(), UTF_8), id -> new ArrayList<>())
                        .add(new Recorded(record.offset(), record.timestamp(), record.value()));
            }
        }
        ConsumerRecord<byte[], byte[]> last = records.get(records.size() - 1);
        index.add(byMonitor, last.partition(), last.offset() + 1);
    }
}
