package dev.discern.formats.events;

import static dev.discern.formats.events.JsonBytes.piece;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.discern.engine.model.Learned;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.Names;
import dev.discern.engine.track.Cause;
import dev.discern.engine.track.Highlight;
import dev.discern.engine.track.Kind;
import dev.discern.engine.track.Observation;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.Track;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** Writes steps and detections as JSON. Each thread needs its own. */
public final class EventWriter {
    private static final byte[] RUN = piece(",\"run\":");
    private static final byte[] SEQ = piece(",\"seq\":");
    private static final byte[] STEP = piece(",\"step\":");
    private static final byte[] TIME = piece(",\"time\":");
    private static final byte[] STATE = piece(",\"state\":");
    private static final byte[] APPLIED = piece(",\"applied\":");
    private static final byte[] ACTION = piece(",\"action\":");
    private static final byte[] VERDICT = piece(",\"verdict\":");
    private static final int CACHED_NAMES = 4096;

    private final JsonBytes json = new JsonBytes();
    private final long monitorKey;
    private final byte[] beforeTrack;
    private final byte[] policy;
    private final byte[][] beforeBelief;
    private final byte[][] beforeGroupBelief;
    private final Quoted states;
    private final Quoted actions;
    private final Quoted groups;
    private final TimeWriter times = new TimeWriter();

    public EventWriter(Model model, EventSource source) {
        monitorKey = Track.hash(source.monitorId());
        if (source.monitor() != null) {
            json.raw("\"monitor\":").text(source.monitor()).raw(',');
        }
        beforeTrack = json.raw("\"track\":").take();
        policy = json.raw(",\"policy\":")
                .text(source.policy())
                .raw(",\"detectable\":" + source.detectable())
                .take();
        Map<String, List<String>> members = model.settings().groups();
        beforeBelief = keys("belief", model.mdp().candidates());
        beforeGroupBelief = members == null || members.isEmpty()
                ? new byte[0][]
                : keys("groups", model.groups().names());
        states = new Quoted(model.mdp().states());
        actions = new Quoted(model.mdp().actions());
        groups = new Quoted(model.groups().names());
    }

    /** The line that stands for an observation that gave no step. */
    public static byte[] skipped(String reason) {
        return new JsonBytes().raw("{\"skipped\":").text(reason).raw('}').take();
    }

    /** A step, with its first detection. {@code now} is that detection's time if the observation gave none. */
    public byte[] step(String name, Track track, Step step, long now) {
        json.raw('{');
        writeWhere(name, track, step);
        json.raw(STEP).whole(track.steps());
        if (step.time() != Observation.NO_TIME) {
            times.write(step.time(), json.raw(TIME));
        }
        if (step.applied() != null) {
            json.raw(APPLIED).text(step.applied());
        }
        writeBelief(step);
        actions.write(step.action(), json.raw(ACTION));
        groups.write(step.verdict(), json.raw(VERDICT));
        if (step.gap() > 0) {
            json.raw(",\"gap\":").whole(step.gap());
        }
        List<Kind> detections = step.detections();
        if (!detections.isEmpty()) {
            json.raw(",\"detection\":");
            writeDetection(name, track, step, detections.get(0), now);
        }
        return json.raw('}').take();
    }

    public byte[] detection(String name, Track track, Step step, Kind kind, long now) {
        writeDetection(name, track, step, kind, now);
        return json.take();
    }

    /** The id of a detection that the track's last observation raised. A replay gives the same one. */
    public String id(Track track, Kind kind) {
        long event = HashCommon.murmurHash3(HashCommon.murmurHash3(monitorKey + track.seq()) + Track.hash(kind.name()));
        long high = HashCommon.murmurHash3(track.identity() ^ event);
        long low = HashCommon.murmurHash3(event + high);
        // Marked as a UUID of version 8, whose bits are its maker's own.
        return new UUID((high & ~0xF000L) | 0x8000L, (low >>> 2) | Long.MIN_VALUE).toString();
    }

    private void writeDetection(String name, Track track, Step step, Kind kind, long now) {
        json.raw("{\"id\":").text(id(track, kind)).raw(',');
        writeWhere(name, track, step);
        times.write(step.time() == Observation.NO_TIME ? now : step.time(), json.raw(TIME));
        json.raw(",\"kind\":").text(kind.name().toLowerCase(Locale.ROOT));
        Cause cause = step.cause(kind);
        if (cause != null) {
            json.raw(",\"reason\":").text(cause.name().toLowerCase(Locale.ROOT).replace('_', ' '));
        }
        groups.write(step.verdict(), json.raw(VERDICT));
        if (kind == Kind.CLOSED) {
            groups.write(step.leader(), json.raw(",\"guess\":"));
        }
        writeBelief(step);
        json.raw(policy);
        Learned.ErrorRate measured = step.errorRate();
        if (measured != null) {
            json.raw(",\"errorRate\":").probability(measured.rate());
            json.raw(",\"errorRateUpper\":").probability(measured.upper());
        }
        if (kind != Kind.UNEXPLAINED) {
            writeEvidence(step.highlights());
        }
        json.raw('}');
    }

    private void writeWhere(String name, Track track, Step step) {
        json.raw(beforeTrack)
                .text(name)
                .raw(RUN)
                .whole(track.run())
                .raw(SEQ)
                .whole(track.seq())
                .raw(STATE);
        if (step.state() == Step.NONE) {
            json.text(step.unknownState());
        } else {
            states.write(step.state(), json);
        }
    }

    private void writeBelief(Step step) {
        writeShares(beforeBelief, step.belief());
        if (beforeGroupBelief.length > 0) {
            writeShares(beforeGroupBelief, step.groupBelief());
        }
    }

    private void writeShares(byte[][] keys, double[] shares) {
        for (int i = 0; i < keys.length; i++) {
            json.raw(keys[i]).probability(shares[i]);
        }
        json.raw('}');
    }

    private void writeEvidence(List<Highlight> highlights) {
        json.raw(",\"evidence\":[");
        for (int i = 0; i < highlights.size(); i++) {
            Highlight highlight = highlights.get(i);
            json.raw(i == 0 ? "{\"seq\":" : ",{\"seq\":").whole(highlight.seq());
            json.raw(",\"from\":").text(highlight.state());
            if (highlight.next() == null) {
                json.raw(",\"end\":true");
            } else {
                json.raw(ACTION).text(highlight.action()).raw(",\"to\":").text(highlight.next());
            }
            if (Double.isInfinite(highlight.ratio())) {
                json.raw(",\"proof\":true}");
            } else {
                json.raw(",\"ratio\":")
                        .raw(NumberOutput.toString((float) highlight.ratio(), true))
                        .raw('}');
            }
        }
        json.raw(']');
    }

    private byte[][] keys(String field, Names names) {
        byte[][] keys = new byte[names.size()][];
        Arrays.setAll(
                keys,
                i -> json.raw(i == 0 ? ",\"" + field + "\":{" : ",")
                        .text(names.name(i))
                        .raw(':')
                        .take());
        return keys;
    }

    /** Names, of which the first few thousand are kept as JSON once used. */
    private record Quoted(Names names, byte[][] cache) {
        Quoted(Names names) {
            this(names, new byte[Math.min(names.size(), CACHED_NAMES)][]);
        }

        void write(int index, JsonBytes json) {
            if (index == Step.NONE || index >= cache.length) {
                json.text(index == Step.NONE ? null : names.name(index));
                return;
            }
            if (cache[index] == null) {
                cache[index] = new JsonBytes().text(names.name(index)).take();
            }
            json.raw(cache[index]);
        }
    }
}
