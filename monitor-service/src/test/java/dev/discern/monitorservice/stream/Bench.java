package dev.discern.monitorservice.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.engine.policy.Policy;
import dev.discern.engine.policy.Strategy;
import dev.discern.engine.policy.Synthesis;
import dev.discern.formats.Json;
import dev.discern.formats.Source;
import dev.discern.formats.model.ModelFiles;
import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.formats.topics.Topics;
import dev.discern.monitorservice.catalog.Catalog;
import dev.discern.monitorservice.tracks.Bundle;
import dev.discern.monitorservice.tracks.Capacity;
import dev.discern.monitorservice.tracks.Counts;
import dev.discern.monitorservice.tracks.PartitionView;
import dev.discern.monitorservice.tracks.Sent;
import dev.discern.monitorservice.tracks.Surroundings;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TestInputTopic;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.test.TestRecord;

/** The real topology on one partition, with a clock, a catalog and a watermark that the test controls. */
final class Bench implements Catalog, AutoCloseable {
    /** Each "tails" is 9 to 1 for a biased coin, so two of them pass the threshold of 0.98. */
    static final Policy COIN = policy("""
            model,state,action,next,probability
            fair,heads,toss,heads,0.9
            fair,heads,toss,tails,0.1
            fair,tails,toss,heads,0.9
            fair,tails,toss,tails,0.1
            biased,heads,toss,heads,0.1
            biased,heads,toss,tails,0.9
            biased,tails,toss,heads,0.1
            biased,tails,toss,tails,0.9
            """);

    final Map<String, MonitorDefinition> monitors = new HashMap<>();
    final Map<String, Policy> policies = new HashMap<>();
    final Capacity capacity;
    final Surroundings surroundings;
    boolean caughtUp = true;
    boolean hearsDefinitions = true;

    private final Map<Integer, PartitionView> active = new HashMap<>();
    private final TopologyTestDriver driver;
    private final TestInputTopic<byte[], byte[]> observations;
    private Instant now = Instant.parse("2027-01-02T09:30:00Z");
    private long watermark;
    private long completeAsOf;

    Bench(Path folder, Capacity capacity) {
        this.capacity = capacity;
        Properties settings = new Properties();
        settings.put(StreamsConfig.APPLICATION_ID_CONFIG, StreamsSettings.APPLICATION);
        settings.put(StreamsConfig.STATE_DIR_CONFIG, folder.toString());
        surroundings = new Surroundings(
                1, () -> now, this, () -> watermark, capacity, Duration.ofSeconds(10), new SimpleMeterRegistry());
        driver = new TopologyTestDriver(MonitorTopology.build(surroundings, active), settings, now);
        observations =
                driver.createInputTopic(Topics.OBSERVATIONS, new ByteArraySerializer(), new ByteArraySerializer());
        policies.put("p1", COIN);
        define("coin", "id1", 1, "p1");
    }

    void define(String name, String id, long revision, String policy) {
        monitors.put(name, new MonitorDefinition(1, name, id, revision, policy, policy, 0, 60, 0, 0));
    }

    /** Sends to the monitor "coin"; {@code more} is further JSON fields, in single quotes. */
    void send(String track, long seq, String state, String... more) {
        String fields = more.length == 0 ? "" : "," + String.join(",", more);
        sendJson(
                "coin/" + track,
                "{'monitor':'coin','track':'%s','seq':%d,'state':'%s'%s}".formatted(track, seq, state, fields));
    }

    void sendJson(String key, String json) {
        sendBytes(
                key == null ? null : key.getBytes(UTF_8),
                json.replace('\'', '"').getBytes(UTF_8));
    }

    void sendBytes(byte[] key, byte[] value) {
        Bundle bundle = new Bundle(List.of(new Sent(key, value, now.toEpochMilli())));
        observations.pipeInput(new TestRecord<>(null, null, bundle.asHeaders(), now));
    }

    void pass(int seconds) {
        for (int second = 0; second < seconds; second++) {
            now = now.plusSeconds(1);
            watermark = caughtUp ? now.toEpochMilli() : watermark;
            completeAsOf = hearsDefinitions ? now.toEpochMilli() : completeAsOf;
            driver.advanceWallClockTime(Duration.ofSeconds(1));
        }
    }

    /** What the topic has had since the last call. */
    List<TestRecord<byte[], byte[]>> records(String topic) {
        return driver.createOutputTopic(topic, new ByteArrayDeserializer(), new ByteArrayDeserializer())
                .readRecordsToList();
    }

    List<JsonNode> read(String topic) {
        return records(topic).stream()
                .flatMap(record -> topic.equals(Topics.STEPS)
                        ? Bundle.in(record.headers()).stream().map(Sent::value)
                        : Stream.of(record.value()))
                .map(Bench::json)
                .toList();
    }

    /** The new steps, each as track:run:seq. */
    List<String> steps() {
        return read(Topics.STEPS).stream()
                .map(step -> step.get("track").asText() + ":" + step.get("run") + ":" + step.get("seq"))
                .toList();
    }

    List<String> texts(String topic, String field) {
        return read(topic).stream().map(event -> event.path(field).asText()).toList();
    }

    PartitionView view() {
        return active.get(0);
    }

    Counts counts() {
        return view().counts(monitors.get("coin"));
    }

    static JsonNode json(byte[] bytes) {
        try {
            return Json.mapper().readTree(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public MonitorDefinition monitor(String name) {
        return monitors.get(name);
    }

    @Override
    public long completeAsOf(String name) {
        return completeAsOf;
    }

    @Override
    public Policy policy(MonitorDefinition definition) {
        if (definition.policy().equals("damaged")) {
            throw new BadInputException("the policy is damaged");
        }
        return policies.get(definition.policy());
    }

    @Override
    public void keep(MonitorDefinition definition) {}

    @Override
    public void close() {
        driver.close();
    }

    private static Policy policy(String csv) {
        try {
            return Synthesis.of(ModelFiles.read(Source.of("model.csv", csv)), Strategy.UNIFORM, Progress.NONE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
