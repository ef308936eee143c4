package dev.discern.monitorservice.stream;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.streams.processor.internals.DefaultKafkaClientSupplier;

/** Kafka Streams' clients, with the changes that no setting makes. */
final class StreamsClients extends DefaultKafkaClientSupplier {
    private final String instance;
    private final BooleanSupplier full;

    StreamsClients(String instance, BooleanSupplier full) {
        this.instance = instance;
        this.full = full;
    }

    /**
     * Without a store on disk, Streams makes up a new transactional id at each start, and the transaction of a killed
     * process blocks readers until it times out. Under a lasting id, the restart aborts it.
     */
    @Override
    public Producer<byte[], byte[]> getProducer(Map<String, Object> config) {
        Map<String, Object> settings = new HashMap<>(config);
        String generated = String.valueOf(config.get(ProducerConfig.TRANSACTIONAL_ID_CONFIG));
        String thread = generated.substring(generated.lastIndexOf('-'));
        settings.put(ProducerConfig.TRANSACTIONAL_ID_CONFIG, StreamsSettings.APPLICATION + "-" + instance + thread);
        return new UnbundlingProducer(settings);
    }

    @Override
    public Consumer<byte[], byte[]> getConsumer(Map<String, Object> config) {
        return new PacedConsumer(config, full);
    }
}
