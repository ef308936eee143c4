package dev.discern.service.kafka;

import static java.util.Objects.requireNonNullElse;

import dev.discern.formats.topics.Topics;
import dev.discern.service.DiscernConfig;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.errors.InvalidReplicationFactorException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.jboss.logging.Logger;

/** Waits for Kafka and creates the topics that are missing, before any other start-up observer runs. */
@Singleton
public class TopicSetup {
    private static final Logger LOG = Logger.getLogger(TopicSetup.class);
    private static final String WEEK = Long.toString(Duration.ofDays(7).toMillis());
    private static final String GIBIBYTE = Long.toString(1L << 30);
    private static final Map<String, String> COMPACTED = Map.of("cleanup.policy", "compact");

    /** Never cut by size, which could drop what nobody has read. */
    public static final Map<String, String> FOR_A_WEEK = Map.of("retention.ms", WEEK, "retention.bytes", "-1");

    private final DiscernConfig config;
    private final KafkaSettings kafka;

    TopicSetup(DiscernConfig config, KafkaSettings kafka) {
        this.config = config;
        this.kafka = kafka;
    }

    void start(@Observes @Priority(Interceptor.Priority.PLATFORM_BEFORE) StartupEvent event)
            throws InterruptedException {
        Map<String, Object> settings = kafka.client();
        settings.put("default.api.timeout.ms", "15000");
        settings.put("request.timeout.ms", "15000");
        try (Admin admin = Admin.create(settings)) {
            while (!tryToCreate(admin)) {
                Thread.sleep(200);
            }
        }
    }

    private boolean tryToCreate(Admin admin) throws InterruptedException {
        try {
            Set<String> present = admin.listTopics().names().get();
            int brokers = admin.describeCluster().nodes().get().size();
            List<NewTopic> missing = topics(config.replication().orElse(Math.max(1, Math.min(3, brokers)))).stream()
                    .filter(topic -> !present.contains(topic.name()))
                    .toList();
            admin.createTopics(missing).all().get();
            return true;
        } catch (ExecutionException e) {
            Throwable cause = requireNonNullElse(e.getCause(), e);
            if (cause instanceof RetriableException || cause instanceof InvalidReplicationFactorException) {
                LOG.warnf("Waiting for Kafka: %s", cause.getMessage());
            } else if (!(cause instanceof TopicExistsException)) {
                throw new IllegalStateException("Kafka refused to set up the topics: " + cause.getMessage(), e);
            }
            return false;
        }
    }

    private List<NewTopic> topics(int copies) {
        int many = config.partitions();
        // Aged by the broker's clock, so that a sensor with a wrong one loses nothing.
        Map<String, String> input = new HashMap<>(FOR_A_WEEK);
        input.put("message.timestamp.type", "LogAppendTime");
        return List.of(
                topic(Topics.OBSERVATIONS, many, copies, input),
                topic(Topics.STEPS, many, copies, Map.of("retention.ms", WEEK, "retention.bytes", GIBIBYTE)),
                topic(Topics.DETECTIONS, many, copies, Map.of("retention.ms", "-1", "retention.bytes", "-1")),
                // A rejected record is kept whole, and escaping can double it.
                topic(
                        Topics.REJECTED,
                        1,
                        copies,
                        Map.of("retention.ms", WEEK, "retention.bytes", GIBIBYTE, "max.message.bytes", "16777216")),
                topic(Topics.SYNTHESIS_REQUESTS, many, copies, FOR_A_WEEK),
                topic(Topics.POLICIES, many, copies, FOR_A_WEEK),
                topic(Topics.MONITORS, 1, copies, COMPACTED),
                topic(Topics.TOKENS, 1, copies, COMPACTED));
    }

    /** How many of a topic's copies must have a record before it is acknowledged. */
    public static String inSync(int copies) {
        return copies >= 3 ? "2" : "1";
    }

    public static NewTopic topic(String name, int partitions, int copies, Map<String, String> retention) {
        Map<String, String> settings = new HashMap<>(retention);
        settings.put("min.insync.replicas", inSync(copies));
        return new NewTopic(name, partitions, (short) copies).configs(settings);
    }
}
