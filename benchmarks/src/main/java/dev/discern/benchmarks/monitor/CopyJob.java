package dev.discern.benchmarks.monitor;

import dev.discern.formats.topics.Topics;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;

/** The ceiling: a transactional copy from topic to topic that does no work, and commits as seldom as the service. */
public final class CopyJob {
    private static final long COMMIT_NANOS = 1_000_000_000;

    private CopyJob() {}

    public static void main(String[] args) {
        Kafka kafka = new Kafka(Peer.Setup.of(args).kafka());
        Map<String, Object> settings = new HashMap<>(Kafka.IN_BULK);
        settings.put("transactional.id", "copy");
        try (Consumer<byte[], byte[]> consumer = kafka.consumer(Topics.OBSERVATIONS, Map.of("group.id", "copy"));
                Producer<byte[], byte[]> producer = kafka.producer(settings)) {
            producer.initTransactions();
            while (!Thread.interrupted()) {
                copyForAWhile(consumer, producer);
            }
        }
    }

    private static void copyForAWhile(Consumer<byte[], byte[]> consumer, Producer<byte[], byte[]> producer) {
        String topic = Peer.steps(Peer.COPY.id());
        Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        producer.beginTransaction();
        long start = System.nanoTime();
        ConsumerRecords<byte[], byte[]> records;
        do {
            records = consumer.poll(Kafka.POLL);
            for (ConsumerRecord<byte[], byte[]> record : records) {
                Future<RecordMetadata> unused =
                        producer.send(new ProducerRecord<>(topic, record.key(), record.value()));
            }
            offsets.putAll(records.nextOffsets());
        } while (!records.isEmpty() && System.nanoTime() - start < COMMIT_NANOS);
        producer.sendOffsetsToTransaction(offsets, consumer.groupMetadata());
        producer.commitTransaction();
    }
}
