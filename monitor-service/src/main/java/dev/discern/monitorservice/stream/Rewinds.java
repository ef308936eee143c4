package dev.discern.monitorservice.stream;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * The partitions that a stream thread has rewound and not read since. When Streams 4.1 revives a task after an aborted
 * transaction, the task remembers how far it had read, and a timer's commit would skip the aborted observations.
 */
final class Rewinds {
    private static final ThreadLocal<Rewinds> OF_THREAD = ThreadLocal.withInitial(Rewinds::new);

    private final Set<TopicPartition> unread = new HashSet<>();

    static Rewinds ofThisThread() {
        return OF_THREAD.get();
    }

    void rewound(Collection<TopicPartition> partitions) {
        unread.addAll(partitions);
    }

    void read(Collection<TopicPartition> partitions) {
        unread.removeAll(partitions);
    }

    Map<TopicPartition, OffsetAndMetadata> committable(Map<TopicPartition, OffsetAndMetadata> offsets) {
        Map<TopicPartition, OffsetAndMetadata> current = new HashMap<>(offsets);
        current.keySet().removeAll(unread);
        return current;
    }
}
