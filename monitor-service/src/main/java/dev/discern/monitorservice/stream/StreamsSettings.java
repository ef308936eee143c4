package dev.discern.monitorservice.stream;

import dev.discern.engine.Cores;
import dev.discern.monitorservice.MonitorConfig;
import dev.discern.monitorservice.tracks.Bundle;
import dev.discern.service.kafka.TopicSetup;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.streams.StreamsConfig;

/** How Kafka Streams is set up. */
final class StreamsSettings {
    static final String APPLICATION = "discern.monitor";

    private StreamsSettings() {}

    static Properties of(Map<String, Object> kafka, MonitorConfig config, Instance instance, Rerouting.Layout layout) {
        int threads = config.threads().orElse(Math.min(layout.partitions(), Cores.COUNT));
        Properties settings = new Properties();
        settings.put(StreamsConfig.APPLICATION_ID_CONFIG, APPLICATION);
        settings.put(
                StreamsConfig.APPLICATION_SERVER_CONFIG,
                Utils.formatAddress(
                        instance.address().host(), instance.address().port()));
        settings.put(StreamsConfig.STATE_DIR_CONFIG, instance.folder().toString());
        settings.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
        settings.put(StreamsConfig.NUM_STREAM_THREADS_CONFIG, threads);
        settings.put(StreamsConfig.REPLICATION_FACTOR_CONFIG, layout.copies());
        settings.put(StreamsConfig.topicPrefix("min.insync.replicas"), TopicSetup.inSync(layout.copies()));
        addFailover(settings, config, instance);
        addSpeed(settings);
        settings.putAll(kafka);
        settings.putAll(config.streams());
        return settings;
    }

    private static void addFailover(Properties settings, MonitorConfig config, Instance instance) {
        // A restart takes the old member's place at once, instead of waiting for its session to end.
        settings.put("main.consumer.group.instance.id", instance.id());
        settings.put("main.consumer.session.timeout.ms", 10_000);
        settings.put("main.consumer.heartbeat.interval.ms", 1_000);
        settings.put(StreamsConfig.NUM_STANDBY_REPLICAS_CONFIG, config.standbys());
        // Counted in changelog records, each of which is a block of many tracks.
        settings.put(StreamsConfig.ACCEPTABLE_RECOVERY_LAG_CONFIG, 2_000);
        settings.put(StreamsConfig.PROBING_REBALANCE_INTERVAL_MS_CONFIG, 60_000);
        settings.put(StreamsConfig.MAX_WARMUP_REPLICAS_CONFIG, 64);
    }

    private static void addSpeed(Properties settings) {
        // The interval holds only under heavy load; otherwise CommitPace commits much sooner.
        settings.put(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, 1_000);
        settings.put(StreamsConfig.POLL_MS_CONFIG, 10);
        // The two input topics need no merging by time.
        settings.put(StreamsConfig.MAX_TASK_IDLE_MS_CONFIG, StreamsConfig.MAX_TASK_IDLE_MS_DISABLED);
        settings.put(StreamsConfig.BUFFERED_RECORDS_PER_PARTITION_CONFIG, 10_000 / Bundle.MOST_RECORDS);
        settings.put("main.consumer.max.poll.records", 5_000);
        settings.put("restore.consumer.max.poll.records", 100);
        settings.put("restore.consumer.fetch.max.wait.ms", 100);
        settings.put("producer.batch.size", 256 << 10);
        settings.put("producer.compression.type", "lz4");
        settings.put("producer.max.request.size", 8 << 20);
        // The next transaction often finds the last one still completing, and backs off for this long.
        settings.put("producer.retry.backoff.ms", 2);
        settings.put("producer.retry.backoff.max.ms", 200);
    }
}
