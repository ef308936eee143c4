package dev.discern.monitorservice.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.discern.formats.topics.Topics;
import dev.discern.monitorservice.TrackKey;
import dev.discern.monitorservice.store.PackedStoreBuilder;
import dev.discern.monitorservice.tracks.Outputs;
import dev.discern.monitorservice.tracks.PartitionView;
import dev.discern.monitorservice.tracks.Surroundings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.streams.AutoOffsetReset;
import org.apache.kafka.streams.Topology;

/** One processor between the topics. It takes bytes and parses them itself, so no record can stop the stream. */
final class MonitorTopology {
    static final String STORE = "tracks";

    private static final String SOURCE = "observations";
    private static final String PROCESSOR = "monitor";

    private MonitorTopology() {}

    /** {@code active} follows the partitions that this instance is running. */
    static Topology build(Surroundings surroundings, Map<Integer, PartitionView> active) {
        ByteArraySerializer bytes = new ByteArraySerializer();
        Topology topology = new Topology()
                .addSource(
                        AutoOffsetReset.earliest(),
                        SOURCE,
                        new ByteArrayDeserializer(),
                        new ByteArrayDeserializer(),
                        Topics.OBSERVATIONS,
                        Outputs.REROUTED)
                .addProcessor(PROCESSOR, () -> new MonitorProcessor(surroundings, active), SOURCE)
                .addStateStore(
                        new PackedStoreBuilder(STORE, surroundings.capacity().stateBytes()), PROCESSOR);
        for (String topic : List.of(Topics.STEPS, Outputs.REROUTED, Topics.REJECTED)) {
            topology.addSink(topic, topic, bytes, bytes, PROCESSOR);
        }
        return topology.addSink(
                Topics.DETECTIONS, Topics.DETECTIONS, bytes, bytes, MonitorTopology::partitionOfMonitor, PROCESSOR);
    }

    /** A monitor's detections share a partition, which gives them one order and makes an offset a cursor. */
    private static Optional<Set<Integer>> partitionOfMonitor(String topic, byte[] key, byte[] value, int partitions) {
        return Optional.of(Set.of(TrackKey.partition(TrackKey.monitor(key).getBytes(UTF_8), partitions)));
    }
}
