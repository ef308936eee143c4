package dev.discern.monitorservice;

import dev.discern.service.kafka.KafkaSettings;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** The clients by which this service reaches Kafka and other services. */
@Singleton
public class Clients {
    private final KafkaSettings kafka;

    Clients(KafkaSettings kafka) {
        this.kafka = kafka;
    }

    /** A new consumer of committed records, in no group. */
    public Consumer<byte[], byte[]> consumer() {
        Map<String, Object> settings = kafka.consumer();
        settings.remove("group.id");
        // Requests for offsets queue behind a waiting fetch.
        settings.put("fetch.max.wait.ms", "100");
        settings.put("max.poll.records", "5000");
        settings.put("default.api.timeout.ms", "5000");
        return new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer()) {
            /** There is nothing to commit or to wait for, and Kafka logs an error if an interrupted thread closes. */
            @Override
            public void close() {
                boolean interrupted = Thread.interrupted();
                close(CloseOptions.timeout(Duration.ZERO));
                if (interrupted) {
                    Thread.currentThread().interrupt();
                }
            }
        };
    }

    public static List<TopicPartition> partitions(Consumer<?, ?> consumer, String topic) {
        return consumer.partitionsFor(topic).stream()
                .map(partition -> new TopicPartition(topic, partition.partition()))
                .toList();
    }

    @Produces
    @Singleton
    Admin admin() {
        Map<String, Object> settings = kafka.client();
        settings.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, "5000");
        settings.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, "5000");
        return Admin.create(settings);
    }

    void close(@Disposes Admin admin) {
        admin.close(Duration.ZERO);
    }

    @Produces
    @Singleton
    HttpClient http() {
        return HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(Duration.ofSeconds(2))
                .build();
    }
}
