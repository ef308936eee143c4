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
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A monitor without a clock: it waits for no missing observation, and no track goes idle. */
public final class OfflineMonitor {
    private static final int BUFFER = 1 << 16;
    private static final int MAX_MONITORS = 1000;
    private static final int FETCHED_TOGETHER = 64;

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
    /** Keeps the compiler from dropping the reads that draw tracks into the cache. */
    long touched;

    /** What became of the input. */
    public record Counts(long steps, long detections, long gaps, long duplicates, long late, long unusable) {}

    /** The tracks that were sent under one monitor's name, or under none. */
    private record Named(EventWriter writer, Map<String, Track> tracks) {}

    /** A record that has been read: an observation, or the reason why it is none. */
    private sealed interface Line {}

    private record Read(Observation observation, Named monitor) implements Line {}

    private record Unusable(String reason) implements Line {}

    /** With {@code detectionsOnly} it writes every detection, in place of a line for each observation. */
    public OfflineMonitor(Tracker tracker, EventSource source, OutputStream out, boolean detectionsOnly) {
        this.tracker = tracker;
        this.source = source;
        this.out = new BufferedOutputStream(out, BUFFER);
        this.detectionsOnly = detectionsOnly;
        step = tracker.newStep();
    }

    public Counts run(InputStream in, Columns columns) throws IOException {
        try (Relay<Line> relay = new Relay<>(this::answer)) {
            Reader reader = new Reader(relay);
            try {
                ObservationRecords.read(in, columns, null, reader);
            } catch (BadInputException e) {
                reader.pause();
                throw e;
            }
            reader.pause();
        }
        return new Counts(steps, detections, gaps, duplicates, late, unusable);
    }

    private void answer(List<Line> lines) throws IOException {
        Track[] tracks = new Track[FETCHED_TOGETHER];
        for (int from = 0; from < lines.size(); from += FETCHED_TOGETHER) {
            List<Line> part = lines.subList(from, Math.min(lines.size(), from + FETCHED_TOGETHER));
            fetch(part, tracks);
            for (int i = 0; i < part.size(); i++) {
                if (part.get(i) instanceof Read read) {
                    answer(read, tracks[i]);
                } else if (part.get(i) instanceof Unusable bad) {
                    unusable++;
                    skip(bad.reason());
                }
            }
        }
    }

    /** Among many tracks each look-up waits for memory. In a tight loop those waits overlap. */
    private void fetch(List<Line> lines, Track[] into) {
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i) instanceof Read read) {
                into[i] = read.monitor()
                        .tracks()
                        .computeIfAbsent(read.observation().track(), name -> new Track(name, 0));
            }
        }
        for (int i = 0; i < lines.size(); i++) {
            if (into[i] != null) {
                touched += into[i].touch();
            }
        }
    }

    private void answer(Read read, Track track) throws IOException {
        Arrival arrival = tracker.observe(track, read.observation(), step);
        if (arrival == Arrival.STEP) {
            publish(read.monitor().writer(), read.observation().track(), track);
            return;
        }
        duplicates += arrival == Arrival.DUPLICATE ? 1 : 0;
        late += arrival == Arrival.LATE ? 1 : 0;
        unusable += arrival == Arrival.REFUSED ? 1 : 0;
        skip(step.reason());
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

    /** The half of the work that stays on the reading thread: parsing. */
    private final class Reader implements ObservationRecords.Sink {
        private final Relay<Line> relay;

        Reader(Relay<Line> relay) {
            this.relay = relay;
        }

        @Override
        public void record(byte[] bytes, int offset, int length, long line) throws IOException {
            try {
                Observation observation = parser.parse(bytes, offset, length);
                relay.add(new Read(
                        observation, monitors.computeIfAbsent(observation.monitor(), OfflineMonitor.this::named)));
            } catch (BadInputException e) {
                unreadable(String.valueOf(e.getMessage()), line);
            }
        }

        @Override
        public void unreadable(String reason, long line) throws IOException {
            relay.add(new Unusable(reason));
        }

        @Override
        public void pause() throws IOException {
            relay.drain();
            out.flush();
        }
    }
}
