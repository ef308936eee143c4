package dev.discern.monitorservice.stream;

import dev.discern.formats.topics.Topics;
import dev.discern.monitorservice.MonitorConfig;
import dev.discern.monitorservice.TrackKey;
import dev.discern.monitorservice.catalog.Monitors;
import dev.discern.monitorservice.tracks.Capacity;
import dev.discern.monitorservice.tracks.PartitionView;
import dev.discern.monitorservice.tracks.Surroundings;
import dev.discern.service.http.Problem;
import dev.discern.service.kafka.KafkaSettings;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsMetadata;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.apache.kafka.streams.state.HostInfo;

/** This instance's Kafka Streams client, and what it knows of who runs which partition. */
@Startup
@Singleton
public class Monitoring {
    private static final Duration TO_STOP = Duration.ofSeconds(5);

    private final Map<Integer, PartitionView> active = new ConcurrentHashMap<>();
    private final int partitions;
    private final Backlog backlog;
    private final KafkaStreams streams;

    Monitoring(
            Instance instance,
            MonitorConfig config,
            KafkaSettings kafka,
            Admin admin,
            Monitors monitors,
            MeterRegistry meters)
            throws InterruptedException {
        Rerouting.Layout layout = Rerouting.setUp(admin);
        partitions = layout.partitions();
        backlog = new Backlog(admin, partitions);
        Capacity capacity =
                new Capacity(config.maxLiveTracks(), Runtime.getRuntime().maxMemory());
        Surroundings surroundings = new Surroundings(
                partitions,
                InstantSource.system(),
                monitors,
                backlog::watermark,
                capacity,
                config.unknownMonitorWait(),
                meters);
        streams = new KafkaStreams(
                MonitorTopology.build(surroundings, active),
                StreamsSettings.of(kafka.client(), config, instance, layout),
                new StreamsClients(instance.id(), capacity::isWaitingFull));
        streams.setUncaughtExceptionHandler(failure -> StreamThreadExceptionResponse.REPLACE_THREAD);
        addGauges(meters, capacity, backlog);
        backlog.start();
        streams.start();
    }

    void stop(@Observes ShutdownEvent event) {
        backlog.close();
        // Leaving hands the partitions over at once; a static member's would wait out its session.
        streams.close(new KafkaStreams.CloseOptions().leaveGroup(true).timeout(TO_STOP));
    }

    public KafkaStreams.State state() {
        return streams.state();
    }

    public long lag() {
        return backlog.lag();
    }

    public int partitions() {
        return partitions;
    }

    /** The partitions that run here, by number. */
    public Map<Integer, PartitionView> active() {
        return Collections.unmodifiableMap(active);
    }

    public int partitionOf(byte[] key) {
        return TrackKey.partition(key, partitions);
    }

    /** Every instance, this one included, as of the last rebalance. */
    public List<HostInfo> instances() {
        return metadata().stream().map(StreamsMetadata::hostInfo).toList();
    }

    public Optional<HostInfo> owner(int partition) {
        TopicPartition wanted = new TopicPartition(Topics.OBSERVATIONS, partition);
        return metadata().stream()
                .filter(instance -> instance.topicPartitions().contains(wanted))
                .map(StreamsMetadata::hostInfo)
                .findAny();
    }

    private List<StreamsMetadata> metadata() {
        if (!streams.state().isRunningOrRebalancing()) {
            throw Problem.unavailable("the monitor is not running");
        }
        return List.copyOf(streams.metadataForAllStreamsClients());
    }

    private static void addGauges(MeterRegistry meters, Capacity capacity, Backlog backlog) {
        Gauge.builder("discern.live.tracks", capacity::liveTracks)
                .description("Open tracks on this instance")
                .register(meters);
        Gauge.builder("discern.state", capacity.stateBytes()::sum)
                .description("Heap held by this instance's tracks, standbys included")
                .baseUnit("bytes")
                .register(meters);
        Gauge.builder("discern.lag", backlog::lag)
                .description("Offsets that all instances together have yet to commit")
                .register(meters);
    }
}
