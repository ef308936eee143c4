package dev.discern.modelservice.store;

import dev.discern.formats.topics.Records;
import dev.discern.service.kafka.KafkaSettings;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.panache.common.Sort;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.TransactionPhase;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Publishes each event at least once, in order, and only if the change that it tells of was committed. */
@Singleton
public class Outbox {
    private static final Logger LOG = Logger.getLogger(Outbox.class);
    private static final int BATCH = 500;

    private final KafkaProducer<String, String> producer;
    private final Event<OutboxEvent> added;
    private final ScheduledExecutorService relay = Executors.newSingleThreadScheduledExecutor();
    private final AtomicBoolean woken = new AtomicBoolean();

    Outbox(KafkaSettings kafka, Event<OutboxEvent> added) {
        Map<String, Object> settings = kafka.producer();
        settings.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, "5000");
        settings.put(ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, "5000");
        settings.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, "6000");
        producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
        this.added = added;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task catches its own failures.
    void start(@Observes StartupEvent event) {
        relay.scheduleWithFixedDelay(this::flush, 0, 1, TimeUnit.SECONDS);
    }

    void stop(@Observes ShutdownEvent event) {
        relay.shutdownNow();
        producer.close(Duration.ZERO);
    }

    /** Adds an event to the current transaction; a null record is a tombstone. */
    public void add(String topic, String key, @Nullable Object record) {
        OutboxEvent event = new OutboxEvent();
        event.topic = topic;
        event.key = key;
        event.value = record == null ? null : Records.write(record);
        event.persist();
        added.fire(event);
    }

    void wake(@Observes(during = TransactionPhase.AFTER_SUCCESS) OutboxEvent event) {
        if (!woken.getAndSet(true)) {
            relay.execute(this::flush);
        }
    }

    /** Publishes what is waiting, and says whether Kafka has it all. Call it outside a transaction. */
    public boolean flush() {
        woken.set(false);
        try {
            int sent;
            do {
                sent = QuarkusTransaction.requiringNew().call(this::relayBatch);
            } while (sent == BATCH);
            return true;
        } catch (RuntimeException e) {
            LOG.warnf("Events wait in the outbox: %s", e.getMessage());
            return false;
        }
    }

    private int relayBatch() throws InterruptedException, ExecutionException {
        Lock.OUTBOX.take();
        List<OutboxEvent> events =
                OutboxEvent.findAll(Sort.by("id")).range(0, BATCH - 1).list();
        List<Future<RecordMetadata>> sent = new ArrayList<>();
        for (OutboxEvent event : events) {
            Future<RecordMetadata> record = producer.send(new ProducerRecord<>(event.topic, event.key, event.value));
            if (record.isDone()) {
                // It has failed already, and each of the others would take as long to fail.
                record.get();
            }
            sent.add(record);
        }
        for (Future<RecordMetadata> record : sent) {
            record.get();
        }
        events.forEach(OutboxEvent::delete);
        return events.size();
    }
}
