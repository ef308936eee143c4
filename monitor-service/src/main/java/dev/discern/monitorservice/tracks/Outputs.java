package dev.discern.monitorservice.tracks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.discern.engine.track.Kind;
import dev.discern.engine.track.Observation;
import dev.discern.engine.track.Track;
import dev.discern.formats.events.Times;
import dev.discern.formats.topics.Topics;
import dev.discern.monitorservice.TrackKey;
import dev.discern.monitorservice.tracks.Revision.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;

/** Writes a partition's records to the sinks, each of which is named after its topic. */
public final class Outputs {
    /** The internal topic that takes an observation from the partition it landed on to its track's. */
    public static final String REROUTED = "discern.rerouted";

    /** The CloudEvents extension that tells a monitor from earlier ones of its name. */
    public static final String MONITOR_ID = "ce_monitorid";

    private final ProcessorContext<byte[], byte[]> context;
    private final Runnable written;
    private List<Sent> steps = new ArrayList<>(Bundle.MOST_RECORDS);

    /** {@code written} hears of each record that awaits a commit. */
    public Outputs(ProcessorContext<byte[], byte[]> context, Runnable written) {
        this.context = context;
        this.written = written;
    }

    long now() {
        return context.currentSystemTimeMs();
    }

    void step(byte[] key, byte[] step) {
        steps.add(new Sent(key, step, now()));
        if (steps.size() == Bundle.MOST_RECORDS) {
            flush();
        }
    }

    /** Sends the steps that wait for their bundle to fill. Streams may commit whenever it has the thread back. */
    void flush() {
        if (!steps.isEmpty()) {
            send(Topics.STEPS, new Record<>(null, null, now(), new Bundle(steps).asHeaders()));
            steps = new ArrayList<>(Bundle.MOST_RECORDS);
        }
    }

    /** Publishes what the engine's last step raised; {@code micros} is the time for an observation that gave none. */
    void detections(Subject subject, long micros) {
        byte[] key = subject.entry().key();
        Track track = subject.track();
        Revision revision = subject.revision();
        Engine engine = subject.engine();
        long time = engine.step().time() == Observation.NO_TIME
                ? micros
                : engine.step().time();
        for (Kind kind : engine.step().detections()) {
            String name = TrackKey.track(key);
            Headers headers = new RecordHeaders()
                    .add("ce_specversion", bytes("1.0"))
                    .add("ce_id", bytes(engine.writer().id(track, kind)))
                    .add("ce_source", bytes("/api/monitors/" + revision.definition.name()))
                    .add("ce_type", bytes("dev.discern.detection." + kind.name().toLowerCase(Locale.ROOT)))
                    .add("ce_subject", bytes(name))
                    .add("ce_time", bytes(Times.format(time)))
                    .add(MONITOR_ID, bytes(revision.definition.id()))
                    .add("content-type", bytes("application/json"));
            byte[] event = engine.writer().detection(name, track, engine.step(), kind, micros);
            send(Topics.DETECTIONS, new Record<>(key, event, now(), headers));
            revision.tally.add(Count.DETECTIONS);
        }
    }

    void reroute(Incoming incoming) {
        Sent sent = incoming.sent();
        Headers headers = new RecordHeaders().add(Sent.KEY_HEADER, sent.key());
        send(REROUTED, new Record<>(incoming.key(), sent.value(), sent.millis(), headers));
    }

    void reject(Rejection rejection) {
        byte[] key = rejection.monitor() == null ? null : bytes(rejection.monitor());
        for (int part = 0; part < rejection.parts(); part++) {
            send(Topics.REJECTED, new Record<>(key, rejection.json(part), now()));
        }
    }

    private void send(String topic, Record<byte[], byte[]> record) {
        context.forward(record, topic);
        written.run();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}
