package dev.discern.monitorservice.stream;

import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/**
 * A stream thread's consumer. It gives bundles, tells the {@link CommitPace} of the backlog, and reads nothing
 * while memory is full.
 */
final class PacedConsumer extends KafkaConsumer<byte[], byte[]> {
    private final BooleanSupplier full;

    PacedConsumer(Map<String, Object> settings, BooleanSupplier full) {
        super(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
        this.full = full;
    }

    @Override
    public ConsumerRecords<byte[], byte[]> poll(Duration timeout) {
        ConsumerRecords<byte[], byte[]> records =
                Bundling.of(full.getAsBoolean() ? pollPaused(timeout) : super.poll(timeout));
        long lag = 0;
        for (TopicPartition partition : flowing()) {
            lag += currentLag(partition).orElse(0);
        }
        CommitPace.ofThisThread().polled(records.count(), lag);
        Rewinds.ofThisThread().read(records.nextOffsets().keySet());
        return records;
    }

    @Override
    public void seek(TopicPartition partition, OffsetAndMetadata offset) {
        Rewinds.ofThisThread().rewound(Set.of(partition));
        super.seek(partition, offset);
    }

    /** Streams rewinds so when nothing has been committed yet. */
    @Override
    public void seekToBeginning(Collection<TopicPartition> partitions) {
        Rewinds.ofThisThread().rewound(partitions);
        super.seekToBeginning(partitions);
    }

    /** Stays in the group. Streams' own pause would also stop the timers that free the memory. */
    private ConsumerRecords<byte[], byte[]> pollPaused(Duration timeout) {
        Set<TopicPartition> flowing = flowing();
        pause(flowing);
        try {
            return super.poll(timeout);
        } finally {
            flowing.retainAll(assignment());
            resume(flowing);
        }
    }

    private Set<TopicPartition> flowing() {
        Set<TopicPartition> flowing = new HashSet<>(assignment());
        flowing.removeAll(paused());
        return flowing;
    }
}
