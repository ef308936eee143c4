package dev.discern.monitorservice.catalog;

import dev.discern.engine.policy.Policy;
import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.formats.topics.Records;
import dev.discern.formats.topics.Topics;
import dev.discern.monitorservice.Loop;
import dev.discern.service.http.Problem;
import dev.discern.service.kafka.CompactedTopic;
import dev.discern.service.kafka.KafkaSettings;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Follows the topic of monitor definitions, and loads each one's policy before any observation asks for it. */
@Singleton
public class Monitors implements Catalog {
    private final Map<String, MonitorDefinition> definitions = new ConcurrentHashMap<>();
    /** Last defined by a newer Discern, say. Such a monitor must not pass for deleted, which would drop its tracks. */
    private final Set<String> unreadable = ConcurrentHashMap.newKeySet();

    private final Policies policies;
    private final CompactedTopic topic;
    private final Loop refresh = new Loop("monitor-definitions", Duration.ofMillis(500), this::refresh);
    private volatile long completeAsOf;

    Monitors(KafkaSettings kafka, Policies policies) {
        this.policies = policies;
        topic = new CompactedTopic(kafka, Topics.MONITORS, this::update);
    }

    void start(@Observes StartupEvent event) {
        topic.start();
        refresh.start();
    }

    void stop(@Observes ShutdownEvent event) {
        refresh.close();
        topic.close();
    }

    @Override
    public @Nullable MonitorDefinition monitor(String name) {
        return topic.isLoaded() ? definitions.get(name) : null;
    }

    @Override
    public long completeAsOf(String name) {
        return unreadable.contains(name) ? 0 : completeAsOf;
    }

    /** When Kafka last gave all that it had. */
    public long heardAt() {
        return completeAsOf;
    }

    @Override
    public @Nullable Policy policy(MonitorDefinition definition) {
        return policies.get(definition);
    }

    @Override
    public void keep(MonitorDefinition definition) {
        policies.keep(definition);
    }

    /** The monitor that a request names. Blocks, so that one just published is not called missing. */
    public MonitorDefinition require(String name) {
        if (monitor(name) == null && !topic.catchUp().join()) {
            throw Problem.unavailable("Kafka does not answer, so it is not known whether this monitor exists");
        }
        MonitorDefinition definition = definitions.get(name);
        if (definition == null) {
            throw Problem.notFound("monitor", name);
        }
        return definition;
    }

    /** Whether this monitor still exists, in any revision. */
    public boolean exists(MonitorDefinition definition) {
        MonitorDefinition current = definitions.get(definition.name());
        return current != null && current.id().equals(definition.id());
    }

    private void update(String name, @Nullable String json) {
        if (json == null) {
            definitions.remove(name);
            unreadable.remove(name);
            return;
        }
        unreadable.add(name);
        MonitorDefinition definition = Records.read(json, MonitorDefinition.class, MonitorDefinition.FORMAT);
        definitions.put(name, definition);
        unreadable.remove(name);
        // While the topic is first read, most revisions are about to be replaced.
        if (topic.isLoaded()) {
            policies.keep(definition);
        }
    }

    private void refresh() throws Exception {
        long asked = System.currentTimeMillis();
        if (topic.catchUp().get()) {
            completeAsOf = asked;
            definitions.values().forEach(policies::keep);
        }
    }
}
