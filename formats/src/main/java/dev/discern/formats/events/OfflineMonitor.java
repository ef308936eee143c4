package dev.discern.formats.events;

import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Model;
import dev.discern.engine.track.Arrival;
import dev.discern.engine.track.Kind;
import dev.discern.engine.track.Observation;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.Track;
import dev.discern.engine.track.Tracker;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A monitor without a clock: it waits for no missing observation, and no track goes idle. */
public final class OfflineMonitor implements ObservationRecords.Sink {
    private static final int BUFFER = 1 << 16;
    private static final int MAX_MONITORS = 1000;

    private final Tracker tracker;
    private final EventSource source;
    private final OutputStream out;
    private final boolean detectionsOnly;
    private final Step step;
    private final ObservationParser parser = new ObservationParser();
    private final Map<@Nullable String, Named> monitors = new HashMap<>();
    private long steps;
    private long detections;
    private long gaps;
    private long duplicates;
    private long late;
    private long unusable;

    /** What became of the input. */
    public record Counts(long steps, long detections, long gaps, long duplicates, long late, long unusable) {}

    /** The tracks that were sent under one monitor's name, or under none. */
    private record Named(EventWriter writer, Map<String, Track> tracks) {}

    /** With {@code detectionsOnly} it writes every detection, in place of a line for each observation. */
    public OfflineMonitor(Tracker tracker, EventSource source, OutputStream out, boolean detectionsOnly) {
        this.tracker = tracker;
        this.source = source;
        this.out = new BufferedOutputStream(out, BUFFER);
        this.detectionsOnly = detectionsOnly;
        step = tracker.newStep();
    }

    public Counts run(InputStream in, Columns columns) throws IOException {
        try {
            ObservationRecords.read(in, columns, null, this);
        } finally {
            out.flush();
        }
        return new Counts(steps, detections, gaps, duplicates, late, unusable);
    }

    @Override
    public void record(byte[] bytes, int offset, int length, long line) throws IOException {
        Observation observation;
        Named monitor;
        try {
            observation = parser.parse(bytes, offset, length);
            monitor = monitors.computeIfAbsent(observation.monitor(), this::named);
        } catch (BadInputException e) {
            unreadable(String.valueOf(e.getMessage()), line);
            return;
        }
        Track track = monitor.tracks().computeIfAbsent(observation.track(), name -> new Track(name, 0));
        Arrival arrival = tracker.observe(track, observation, step);
        if (arrival == Arrival.STEP) {
            publish(monitor.writer(), observation.track(), track);
            return;
        }
        duplicates += arrival == Arrival.DUPLICATE ? 1 : 0;
        late += arrival == Arrival.LATE ? 1 : 0;
        unusable += arrival == Arrival.REFUSED ? 1 : 0;
        skip(step.reason());
    }

    @Override
    public void unreadable(String reason, long line) throws IOException {
        unusable++;
        skip(reason);
    }

    @Override
    public void pause() throws IOException {
        out.flush();
    }

    private Named named(@Nullable String name) {
        if (monitors.size() >= MAX_MONITORS) {
            throw new BadInputException("the input names more monitors than the limit of " + MAX_MONITORS);
        }
        Model model = tracker.model();
        EventSource own =
                new EventSource(name, name == null ? source.monitorId() : name, source.policy(), source.detectable());
        return new Named(new EventWriter(model, own), new HashMap<>());
    }

    private void publish(EventWriter writer, String name, Track track) throws IOException {
        steps++;
        gaps += step.gap() > 0 ? 1 : 0;
        if (!detectionsOnly) {
            writeLine(writer.step(name, track, step, Observation.NO_TIME));
        }
        for (Kind kind : step.detections()) {
            detections++;
            if (detectionsOnly) {
                writeLine(writer.detection(name, track, step, kind, Observation.NO_TIME));
            }
        }
    }

    private void skip(String reason) throws IOException {
        if (!detectionsOnly) {
            writeLine(EventWriter.skipped(reason));
        }
    }

    private void writeLine(byte[] json) throws IOException {
        out.write(json);
        out.write('\n');
    }
}
