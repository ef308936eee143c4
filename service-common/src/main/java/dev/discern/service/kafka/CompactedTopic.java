package dev.discern.service.kafka;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Follows a compacted topic of one partition from its start, on a thread of its own. */
public final class CompactedTopic implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(CompactedTopic.class);
    private static final Duration POLL = Duration.ofMillis(100);
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** Hears each record in order; the value of a tombstone is null. */
    @FunctionalInterface
    public interface Listener {
        void update(String key, @Nullable String value);
    }

    private final KafkaSettings kafka;
    private final TopicPartition partition;
    private final Listener listener;
    private final Thread thread;
    private final AtomicReference<@Nullable CompletableFuture<Boolean>> wanted = new AtomicReference<>();
    private volatile boolean loaded;
    private volatile boolean closed;

    public CompactedTopic(KafkaSettings kafka, String topic, Listener listener) {
        this.kafka = kafka;
        this.partition = new TopicPartition(topic, 0);
        this.listener = listener;
        thread = new Thread(this::follow, topic);
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    /** Whether the listener has heard all that the topic held at the start. */
    public boolean isLoaded() {
        return loaded;
    }

    /** Gives true once the listener has heard all that the topic holds now, or false after five seconds. */
    public CompletableFuture<Boolean> catchUp() {
        return requireNonNull(wanted.updateAndGet(next -> next == null ? new CompletableFuture<>() : next))
                .copy()
                .completeOnTimeout(false, PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        closed = true;
    }

    private void follow() {
        Map<String, Object> settings = kafka.consumer();
        // A request for the end offset queues behind a waiting fetch.
        settings.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, "250");
        try (KafkaConsumer<String, String> consumer =
                new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(List.of(partition));
            while (!closed) {
                advance(consumer);
            }
        } catch (InterruptedException e) {
            LOG.debugf("No longer following %s", partition);
        }
    }

    private void advance(KafkaConsumer<String, String> consumer) throws InterruptedException {
        CompletableFuture<Boolean> waiting = wanted.getAndSet(null);
        boolean current = false;
        try {
            if (waiting == null && loaded) {
                consumer.poll(POLL).forEach(this::tell);
                return;
            }
            long end = requireNonNull(
                    consumer.endOffsets(List.of(partition), PATIENCE).get(partition));
            while (consumer.position(partition, PATIENCE) < end) {
                consumer.poll(POLL).forEach(this::tell);
            }
            loaded = true;
            current = true;
        } catch (KafkaException e) {
            LOG.warnf("Cannot read %s: %s", partition, e.getMessage());
            Thread.sleep(POLL.toMillis());
        } finally {
            if (waiting != null) {
                waiting.complete(current);
            }
        }
    }

    private void tell(ConsumerRecord<String, String> record) {
        try {
            listener.update(record.key(), record.value());
        } catch (RuntimeException e) {
            LOG.errorf("Skipped the record at offset %d of %s: %s", record.offset(), partition, e.getMessage());
        }
    }
}
