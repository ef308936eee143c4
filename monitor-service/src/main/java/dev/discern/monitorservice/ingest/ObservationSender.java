package dev.discern.monitorservice.ingest;

import dev.discern.formats.topics.Topics;
import dev.discern.service.kafka.KafkaSettings;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/** Writes to the observations topic. It gives up soon, so that a sender hears of an outage and keeps its records. */
@Singleton
public class ObservationSender {
    private final Producer<byte[], byte[]> producer;

    ObservationSender(KafkaSettings kafka) {
        Map<String, Object> settings = kafka.producer();
        settings.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, "3000");
        settings.put(ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, "8000");
        settings.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, "10000");
        settings.put(ProducerConfig.LINGER_MS_CONFIG, "2");
        settings.put(ProducerConfig.BATCH_SIZE_CONFIG, "131072");
        settings.put(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4");
        producer = new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
    }

    public static ProducerRecord<byte[], byte[]> record(byte @Nullable [] key, byte[] value) {
        return new ProducerRecord<>(Topics.OBSERVATIONS, key, value);
    }

    /** Completes once Kafka has every record, of which there must be some. After a failure it may have some of them. */
    public CompletableFuture<Integer> send(List<ProducerRecord<byte[], byte[]>> records) {
        CompletableFuture<Integer> done = new CompletableFuture<>();
        int count = records.size();
        AtomicInteger acknowledged = new AtomicInteger();
        Callback callback = (written, failure) -> {
            if (failure != null) {
                done.completeExceptionally(failure);
            } else if (acknowledged.incrementAndGet() == count) {
                done.complete(count);
            }
        };
        for (int next = 0; next < count && !done.isDone(); next++) {
            Future<RecordMetadata> unused = producer.send(records.get(next), callback);
        }
        return done;
    }

    @PreDestroy
    void stop() {
        producer.close(Duration.ofSeconds(2));
    }
}
