package dev.discern.formats.events;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import dev.discern.engine.model.Learned;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.Names;
import dev.discern.engine.track.Cause;
import dev.discern.engine.track.Highlight;
import dev.discern.engine.track.Kind;
import dev.discern.engine.track.Observation;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.Track;
import dev.discern.formats.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes steps and detections as JSON. Each thread needs its own. */
public final class EventWriter {
    private static final SerializableString MONITOR = new SerializedString("monitor");
    private static final SerializableString TRACK = new SerializedString("track");
    private static final SerializableString RUN = new SerializedString("run");
    private static final SerializableString SEQ = new SerializedString("seq");
    private static final SerializableString STATE = new SerializedString("state");
    private static final SerializableString BELIEF = new SerializedString("belief");
    private static final SerializableString ACTION = new SerializedString("action");
    private static final SerializableString VERDICT = new SerializedString("verdict");

    private final Model model;
    private final EventSource source;
    private final SerializableString[] candidates;
    private final SerializableString[] groups;
    private final boolean grouped;
    private final ByteArrayBuilder buffer = new ByteArrayBuilder();
    private final JsonGenerator json;

    public EventWriter(Model model, EventSource source) {
        this.model = model;
        this.source = source;
        candidates = serialized(model.mdp().candidates());
        groups = serialized(model.groups().names());
        grouped =
                model.settings().groups() != null && !model.settings().groups().isEmpty();
        try {
            json = Json.factory().createGenerator(buffer).setRootValueSeparator(null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A step, with its first detection. {@code now} is that detection's time if the observation gave none. */
    public byte[] step(String name, Track track, Step step, long now) {
        try {
            json.writeStartObject();
            writeWhere(name, track, step);
            writeBelief(step);
            writeName(ACTION, model.mdp().actions(), step.action());
            writeName(VERDICT, model.groups().names(), step.verdict());
            if (step.gap() > 0) {
                json.writeNumberField("gap", step.gap());
            }
            if (!step.detections().isEmpty()) {
                json.writeFieldName("detection");
                writeDetection(name, track, step, step.detections().get(0), now);
            }
            json.writeEndObject();
            return take();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public byte[] detection(String name, Track track, Step step, Kind kind, long now) {
        try {
            writeDetection(name, track, step, kind, now);
            return take();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The id of a detection that the track's last observation raised. A replay gives the same one. */
    public String id(Track track, Kind kind) {
        String identity = source.monitorId() + '/' + track.identity() + '/' + track.seq() + '/' + kind;
        return UUID.nameUUIDFromBytes(identity.getBytes(StandardCharsets.UTF_8)).toString();
    }

    private void writeDetection(String name, Track track, Step step, Kind kind, long now) throws IOException {
        json.writeStartObject();
        json.writeStringField("id", id(track, kind));
        writeWhere(name, track, step);
        long time = step.time() == Observation.NO_TIME ? now : step.time();
        json.writeStringField("time", time == Observation.NO_TIME ? null : Times.format(time));
        json.writeStringField("kind", kind.name().toLowerCase(Locale.ROOT));
        Cause cause = step.cause(kind);
        if (cause != null) {
            json.writeStringField(
                    "reason", cause.name().toLowerCase(Locale.ROOT).replace('_', ' '));
        }
        writeName(VERDICT, model.groups().names(), step.verdict());
        if (kind == Kind.CLOSED) {
            json.writeStringField("guess", groups[step.leader()].getValue());
        }
        writeBelief(step);
        json.writeStringField("policy", source.policy());
        json.writeBooleanField("detectable", source.detectable());
        writeErrorRate(step.errorRate());
        if (kind != Kind.UNEXPLAINED) {
            writeEvidence(step);
        }
        json.writeEndObject();
    }

    private void writeWhere(String name, Track track, Step step) throws IOException {
        if (source.monitor() != null) {
            json.writeFieldName(MONITOR);
            json.writeString(source.monitor());
        }
        json.writeFieldName(TRACK);
        json.writeString(name);
        json.writeFieldName(RUN);
        json.writeNumber(track.run());
        json.writeFieldName(SEQ);
        json.writeNumber(track.seq());
        json.writeFieldName(STATE);
        json.writeString(
                step.state() == Step.NONE
                        ? step.unknownState()
                        : model.mdp().states().name(step.state()));
    }

    private void writeBelief(Step step) throws IOException {
        json.writeFieldName(BELIEF);
        writeShares(candidates, step.belief());
        if (grouped) {
            json.writeFieldName("groups");
            writeShares(groups, step.groupBelief());
        }
    }

    private void writeShares(SerializableString[] names, double[] shares) throws IOException {
        json.writeStartObject();
        for (int i = 0; i < names.length; i++) {
            json.writeFieldName(names[i]);
            json.writeNumber(shares[i]);
        }
        json.writeEndObject();
    }

    private void writeErrorRate(Learned.@Nullable ErrorRate measured) throws IOException {
        if (measured != null) {
            json.writeNumberField("errorRate", measured.rate());
            json.writeNumberField("errorRateUpper", measured.upper());
        }
    }

    private void writeEvidence(Step step) throws IOException {
        json.writeArrayFieldStart("evidence");
        for (Highlight highlight : step.highlights()) {
            json.writeStartObject();
            json.writeNumberField("seq", highlight.seq());
            json.writeStringField("from", highlight.state());
            if (highlight.next() == null) {
                json.writeBooleanField("end", true);
            } else {
                json.writeStringField("action", highlight.action());
                json.writeStringField("to", highlight.next());
            }
            if (Double.isInfinite(highlight.ratio())) {
                json.writeBooleanField("proof", true);
            } else {
                json.writeNumberField("ratio", (float) highlight.ratio());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeName(SerializableString field, Names names, int index) throws IOException {
        json.writeFieldName(field);
        json.writeString(index == Step.NONE ? null : names.name(index));
    }

    private byte[] take() throws IOException {
        json.flush();
        byte[] bytes = buffer.toByteArray();
        buffer.reset();
        return bytes;
    }

    private static SerializableString[] serialized(Names names) {
        return names.toList().stream().map(SerializedString::new).toArray(SerializableString[]::new);
    }
}
