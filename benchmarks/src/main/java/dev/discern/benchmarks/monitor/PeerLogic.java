package dev.discern.benchmarks.monitor;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.Names;
import dev.discern.engine.policy.Policy;
import dev.discern.engine.track.Arrival;
import dev.discern.engine.track.Kind;
import dev.discern.engine.track.Observation;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.Track;
import dev.discern.engine.track.Tracker;
import dev.discern.engine.track.TrackerOptions;
import dev.discern.formats.events.TrackCodec;
import dev.discern.formats.policy.PolicyFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The job as the peers run it: data binding for events, and Discern's engine and compact state for the rest. They are
 * spared re-routing, reordering, idle tracks and changing policies.
 */
final class PeerLogic {
    static final ObjectMapper JSON = new ObjectMapper();

    private final Model model;
    private final Tracker tracker;
    private final Step step;
    private final TrackCodec codec = new TrackCodec();

    public record Seen(
            String monitor,
            String track,
            long seq,
            @Nullable String action,
            String state) {}

    public record Stepped(
            String monitor,
            String track,
            int run,
            long seq,
            String state,
            long step,
            @Nullable String applied,
            Map<String, Double> belief,
            @Nullable String action,
            @Nullable String verdict,
            List<Kind> detections) {}

    /** A step, and the state of its track after it. */
    record Result(Stepped step, byte[] state) {}

    PeerLogic(String policyFile) {
        try (InputStream in = Files.newInputStream(Path.of(policyFile))) {
            Policy policy = PolicyFile.read(in);
            model = policy.model();
            tracker = new Tracker(model, policy, new TrackerOptions(0, 0, 0));
            step = tracker.newStep();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Null for a duplicate. */
    @Nullable
    Result apply(Seen seen, byte @Nullable [] state) {
        Track track = state == null ? new Track(seen.track(), 0) : codec.decode(state, 0);
        Observation observation = new Observation(
                seen.monitor(),
                seen.track(),
                seen.seq(),
                Observation.NO_TIME,
                seen.action(),
                seen.state(),
                null,
                false);
        if (tracker.observe(track, observation, step) != Arrival.STEP) {
            return null;
        }
        Map<String, Double> belief = new LinkedHashMap<>();
        for (int candidate = 0; candidate < step.belief().length; candidate++) {
            belief.put(model.mdp().candidates().name(candidate), step.belief()[candidate]);
        }
        Stepped stepped = new Stepped(
                seen.monitor(),
                seen.track(),
                track.run(),
                track.seq(),
                seen.state(),
                track.steps(),
                seen.action(),
                belief,
                name(model.mdp().actions(), step.action()),
                name(model.groups().names(), step.verdict()),
                step.detections());
        return new Result(stepped, codec.encode(new byte[0], track));
    }

    static Seen read(byte[] json) {
        try {
            return JSON.readValue(json, Seen.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static byte[] write(Stepped step) {
        try {
            return JSON.writeValueAsBytes(step);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable String name(Names names, int index) {
        return index == Step.NONE ? null : names.name(index);
    }
}
