package dev.discern.formats.events;

import dev.discern.engine.model.Position;
import dev.discern.engine.track.Observation;
import org.jspecify.annotations.Nullable;

/** Writes observations as JSON. Each thread needs its own. */
public final class ObservationWriter {
    private final JsonBytes json = new JsonBytes();
    private final TimeWriter times = new TimeWriter();
    private final @Nullable String defaultMonitor;

    /** Observations that name no monitor get this one. */
    public ObservationWriter(@Nullable String defaultMonitor) {
        this.defaultMonitor = defaultMonitor;
    }

    public byte[] write(Observation observation) {
        String monitor = observation.monitor() == null ? defaultMonitor : observation.monitor();
        json.raw('{');
        if (monitor != null) {
            json.raw("\"monitor\":").text(monitor).raw(',');
        }
        json.raw("\"track\":").text(observation.track());
        if (observation.seq() != Observation.NO_SEQ) {
            json.raw(",\"seq\":").whole(observation.seq());
        }
        if (observation.action() != null) {
            json.raw(",\"action\":").text(observation.action());
        }
        if (observation.state() != null) {
            json.raw(",\"state\":").text(observation.state());
        }
        Position position = observation.position();
        if (position != null) {
            json.raw(",\"x\":" + position.x() + ",\"y\":" + position.y());
        }
        if (observation.time() != Observation.NO_TIME) {
            times.write(observation.time(), json.raw(",\"time\":"));
        }
        return json.raw(observation.end() ? ",\"end\":true}" : "}").take();
    }
}
