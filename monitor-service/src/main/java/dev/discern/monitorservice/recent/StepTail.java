package dev.discern.monitorservice.recent;

import dev.discern.formats.topics.Topics;
import dev.discern.monitorservice.Clients;
import dev.discern.monitorservice.Loop;
import dev.discern.monitorservice.TrackKey;
import dev.discern.service.http.Problem;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;

/**
 * Follows the end of the steps topic while anyone listens. It reads at a bounded rate and skips ahead when it falls
 * behind, so watching never takes much from monitoring.
 */
@Singleton
public class StepTail {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final int MOST_PER_MILLI = 100;
    private static final long LONGEST_LAG = 50_000;

    private final Clients clients;
    private final List<Subscription> subscriptions = new CopyOnWriteArrayList<>();
    private final Loop loop = new Loop("step-tail", Duration.ofMillis(50), this::follow);

    StepTail(Clients clients) {
        this.clients = clients;
    }

    /** One listener's place at the tail. */
    public final class Subscription implements AutoCloseable {
        private final String monitor;
        private final BiConsumer<String, ConsumerRecord<byte[], byte[]>> listener;
        private final CompletableFuture<Boolean> live = new CompletableFuture<>();

        private Subscription(String monitor, BiConsumer<String, ConsumerRecord<byte[], byte[]>> listener) {
            this.monitor = monitor;
            this.listener = listener;
        }

        @Override
        public void close() {
            subscriptions.remove(this);
        }
    }

    void start(@Observes StartupEvent event) {
        loop.start();
    }

    void stop(@Observes ShutdownEvent event) {
        loop.close();
    }

    /** Returns once later steps will be heard. The listener takes a track and its step, and must not block. */
    public Subscription subscribe(String monitor, BiConsumer<String, ConsumerRecord<byte[], byte[]>> listener) {
        Subscription subscription = new Subscription(monitor, listener);
        subscriptions.add(subscription);
        if (!subscription.live.completeOnTimeout(false, 10, TimeUnit.SECONDS).join()) {
            subscription.close();
            throw Problem.unavailable("Kafka does not answer");
        }
        return subscription;
    }

    private void follow() throws InterruptedException {
        if (subscriptions.isEmpty()) {
            return;
        }
        try (Consumer<byte[], byte[]> consumer = clients.consumer()) {
            List<TopicPartition> partitions = Clients.partitions(consumer, Topics.STEPS);
            consumer.assign(partitions);
            consumer.endOffsets(partitions).forEach(consumer::seek);
            while (!subscriptions.isEmpty()) {
                subscriptions.forEach(subscription -> subscription.live.complete(true));
                ConsumerRecords<byte[], byte[]> steps = consumer.poll(POLL);
                steps.forEach(this::tell);
                for (TopicPartition partition : steps.partitions()) {
                    if (consumer.currentLag(partition).orElse(0) > LONGEST_LAG) {
                        consumer.seekToEnd(List.of(partition));
                    }
                }
                Thread.sleep(steps.count() / MOST_PER_MILLI);
            }
        }
    }

    private void tell(ConsumerRecord<byte[], byte[]> step) {
        if (step.key() == null) {
            return;
        }
        String monitor = TrackKey.monitor(step.key());
        String track = TrackKey.track(step.key());
        for (Subscription subscription : subscriptions) {
            if (subscription.monitor.equals(monitor)) {
                subscription.listener.accept(track, step);
            }
        }
    }
}
