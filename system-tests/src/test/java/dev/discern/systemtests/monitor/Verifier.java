package dev.discern.systemtests.monitor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.engine.policy.Policy;
import dev.discern.engine.track.Arrival;
import dev.discern.engine.track.Kind;
import dev.discern.engine.track.Observation;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.Track;
import dev.discern.engine.track.Tracker;
import dev.discern.engine.track.TrackerOptions;
import dev.discern.formats.events.EventSource;
import dev.discern.formats.events.EventWriter;
import dev.discern.formats.events.ObservationParser;
import dev.discern.formats.topics.Topics;
import dev.discern.systemtests.Broker;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Replays a log offline, with none of the service's code, and holds the committed topics against the result. */
final class Verifier {
    /** Ids depend on when Kafka took a track's first record. */
    private static final Pattern ID = Pattern.compile("\"id\":\"[^\"]*\"");

    private final Tracker tracker;
    private final Step step;
    private final EventWriter writer;
    private final ObservationParser parser = new ObservationParser();
    private final Map<String, Track> tracks = new HashMap<>();
    private final Events steps = new Events();
    private final Events detections = new Events();
    private long duplicates;

    Verifier(Policy policy, EventSource source, Path log) throws IOException {
        tracker = new Tracker(policy.model(), policy, new TrackerOptions(0, 0, 0));
        step = tracker.newStep();
        writer = new EventWriter(policy.model(), source);
        try (Stream<String> lines = Files.lines(log)) {
            lines.forEach(line -> replay(line.getBytes(UTF_8)));
        }
    }

    long steps() {
        return steps.count;
    }

    long detections() {
        return detections.count;
    }

    long duplicates() {
        return duplicates;
    }

    /** Each track's steps and detections are there once each, in order, byte for byte. */
    void verify(Broker broker) {
        steps.assertEqualTo(committed(broker, Topics.STEPS), "steps");
        detections.assertEqualTo(committed(broker, Topics.DETECTIONS), "detections");
        assertThat(broker.read(Topics.REJECTED)).isEmpty();
    }

    private void replay(byte[] line) {
        Observation observation = parser.parse(line, 0, line.length);
        String name = observation.track();
        Track track = tracks.computeIfAbsent(name, absent -> new Track(name, 0));
        if (tracker.observe(track, observation, step) != Arrival.STEP) {
            duplicates++;
            return;
        }
        String key = observation.monitor() + "/" + name;
        steps.add(key, new String(writer.step(name, track, step, 0), UTF_8));
        for (Kind kind : step.detections()) {
            detections.add(key, new String(writer.detection(name, track, step, kind, 0), UTF_8));
        }
    }

    private static Events committed(Broker broker, String topic) {
        Events events = new Events();
        broker.forEach(topic, record -> events.add(record.key(), record.value()));
        return events;
    }

    /** Each track's events as hashes, since a long run has millions. */
    private static final class Events {
        final Map<String, List<Long>> byTrack = new HashMap<>();
        long count;

        void add(String key, String json) {
            byTrack.computeIfAbsent(key, absent -> new LongArrayList())
                    .add(Track.hash(ID.matcher(json).replaceAll("")));
            count++;
        }

        void assertEqualTo(Events committed, String what) {
            byTrack.forEach((key, expected) -> assertThat(committed.byTrack.get(key))
                    .as("%s of %s", what, key)
                    .isEqualTo(expected));
            assertThat(committed.count).as(what).isEqualTo(count);
        }
    }
}
