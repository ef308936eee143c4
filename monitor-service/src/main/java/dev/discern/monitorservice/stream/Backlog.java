package dev.discern.monitorservice.stream;

import dev.discern.formats.topics.Topics;
import dev.discern.monitorservice.Loop;
import dev.discern.monitorservice.tracks.Outputs;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;

/** Watches how far all instances together are behind the observations. */
final class Backlog implements AutoCloseable {
    private final Admin admin;
    private final int partitions;
    private final Watermark watermark = new Watermark();
    private final Loop loop = new Loop("backlog", Duration.ofMillis(200), this::sample);
    private volatile long lag;

    Backlog(Admin admin, int partitions) {
        this.admin = admin;
        this.partitions = partitions;
    }

    void start() {
        loop.start();
    }

    /** How many offsets are not yet committed. */
    long lag() {
        return lag;
    }

    /** See {@link Watermark}. */
    long watermark() {
        return watermark.get();
    }

    @Override
    public void close() {
        loop.close();
    }

    private void sample() throws ExecutionException, InterruptedException {
        long time = System.currentTimeMillis();
        List<String> both = List.of(Topics.OBSERVATIONS, Outputs.REROUTED);
        // What retention has removed will never be read, so it counts as done.
        Map<TopicPartition, Long> committed = offsets(both, OffsetSpec.earliest(), IsolationLevel.READ_UNCOMMITTED);
        Map<TopicPartition, Long> observed =
                offsets(List.of(Topics.OBSERVATIONS), OffsetSpec.latest(), IsolationLevel.READ_COMMITTED);
        admin.listConsumerGroupOffsets(StreamsSettings.APPLICATION)
                .partitionsToOffsetAndMetadata()
                .get()
                .forEach((partition, offset) ->
                        committed.merge(partition, offset == null ? 0 : offset.offset(), Math::max));
        // Uncommitted, because one instance's open transaction hides what another has committed behind it.
        Map<TopicPartition, Long> rerouted =
                offsets(List.of(Outputs.REROUTED), OffsetSpec.latest(), IsolationLevel.READ_UNCOMMITTED);
        watermark.update(time, committed, observed, rerouted);
        lag = Watermark.behind(observed, committed) + Watermark.behind(rerouted, committed);
    }

    private Map<TopicPartition, Long> offsets(List<String> topics, OffsetSpec which, IsolationLevel isolation)
            throws ExecutionException, InterruptedException {
        Map<TopicPartition, OffsetSpec> wanted = new HashMap<>();
        for (String topic : topics) {
            for (int partition = 0; partition < partitions; partition++) {
                wanted.put(new TopicPartition(topic, partition), which);
            }
        }
        Map<TopicPartition, Long> offsets = new HashMap<>();
        admin.listOffsets(wanted, new ListOffsetsOptions(isolation))
                .all()
                .get()
                .forEach((partition, found) -> offsets.put(partition, found.offset()));
        return offsets;
    }
}
