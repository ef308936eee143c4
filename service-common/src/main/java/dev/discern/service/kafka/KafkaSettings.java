package dev.discern.service.kafka;

import io.smallrye.common.annotation.Identifier;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;

/** Settings for Kafka's clients: the {@code kafka.*} configuration, TLS and SASL included, over safe defaults. */
@Singleton
public class KafkaSettings {
    private final Map<String, Object> configured;

    KafkaSettings(@Identifier("default-kafka-broker") Map<String, Object> configured) {
        this.configured = configured;
    }

    /** A copy that the caller may add to. */
    public Map<String, Object> client() {
        Map<String, Object> settings = new HashMap<>();
        settings.put("reconnect.backoff.max.ms", "500");
        settings.put("enable.metrics.push", "false");
        settings.putAll(configured);
        // Quarkus adds the name of the service.
        settings.remove(ConsumerConfig.GROUP_ID_CONFIG);
        return settings;
    }

    public Map<String, Object> producer() {
        Map<String, Object> settings = client();
        settings.put(ProducerConfig.ACKS_CONFIG, "all");
        settings.put(ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG, "true");
        return settings;
    }

    /** For a consumer that reads what is committed, from the start. */
    public Map<String, Object> consumer() {
        Map<String, Object> settings = client();
        settings.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        settings.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        settings.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, "false");
        settings.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, "false");
        return settings;
    }
}
