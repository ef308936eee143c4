package dev.discern.benchmarks.monitor;

import dev.discern.formats.topics.Topics;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** Clients of the one broker that all contenders use. */
record Kafka(String address) {
    static final Duration POLL = Duration.ofMillis(50);
    static final Map<String, Object> IN_BULK =
            Map.of("batch.size", 256 << 10, "linger.ms", 20, "compression.type", "lz4");

    Producer<byte[], byte[]> producer(Map<String, Object> more) {
        Map<String, Object> settings = new HashMap<>(more);
        settings.put("bootstrap.servers", address);
        return new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
    }

    /** Reads what is committed to a topic, from its start. */
    Consumer<byte[], byte[]> consumer(String topic, Map<String, Object> more) {
        Map<String, Object> settings = new HashMap<>(more);
        settings.put("bootstrap.servers", address);
        settings.put("isolation.level", "read_committed");
        settings.put("auto.offset.reset", "earliest");
        settings.put("enable.auto.commit", false);
        settings.put("max.poll.records", 5_000);
        Consumer<byte[], byte[]> consumer =
                new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
        consumer.assign(consumer.partitionsFor(topic).stream()
                .map(partition -> new TopicPartition(topic, partition.partition()))
                .toList());
        return consumer;
    }

    /** Creates topics with as many partitions as the observations have. */
    void create(String... topics) throws ExecutionException, InterruptedException {
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", address));
                Consumer<byte[], byte[]> observations = consumer(Topics.OBSERVATIONS, Map.of())) {
            for (String topic : topics) {
                admin.createTopics(List.of(
                                new NewTopic(topic, observations.assignment().size(), (short) 1)))
                        .all()
                        .get();
            }
        }
    }

    void load(Supplier<Workload.Message> messages, long count) throws ExecutionException, InterruptedException {
        try (Producer<byte[], byte[]> producer = producer(IN_BULK)) {
            for (long left = count; left > 0; left--) {
                Future<RecordMetadata> sent = send(producer, messages.get());
                if (left == 1) {
                    sent.get();
                }
            }
        }
    }

    static Future<RecordMetadata> send(Producer<byte[], byte[]> producer, Workload.Message message) {
        return producer.send(new ProducerRecord<>(Topics.OBSERVATIONS, message.key(), message.value()));
    }
}
