package dev.discern.monitorservice.tracks;

import static java.util.Objects.requireNonNull;

import dev.discern.engine.BadInputException;
import dev.discern.engine.track.Observation;
import dev.discern.formats.events.ObservationParser;
import dev.discern.monitorservice.TrackKey;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * An observation on its way to its track.
 *
 * @param key the track's, whatever the sender gave
 * @param arrived when its partition first saw it, in epoch milliseconds
 */
public record Incoming(Sent sent, Observation observation, byte[] key, long arrived) {
    private static final ObservationParser PARSER = new ObservationParser();
    private static final int LONGEST_KEY = 64 << 10;

    /** Throws {@link BadInputException} for a record that no monitor could use. */
    public static Incoming parse(Sent sent, long arrived) {
        byte[] value = sent.value();
        if (value == null) {
            throw new BadInputException("the record has no value");
        }
        if (sent.key() != null && sent.key().length > LONGEST_KEY) {
            throw new BadInputException("the key is longer than the limit of 64 KiB");
        }
        Observation observation = PARSER.parse(value, 0, value.length);
        String monitor = observation.monitor();
        if (monitor == null) {
            throw new BadInputException("\"monitor\" is missing");
        }
        if (monitor.indexOf('/') >= 0) {
            throw new BadInputException("a monitor's name cannot hold a slash");
        }
        return new Incoming(sent, observation, TrackKey.of(monitor, observation.track()), arrived);
    }

    String monitor() {
        return requireNonNull(observation.monitor());
    }

    /** Whether the sender keyed it by its track, and so sends the whole track along one path. */
    boolean isKeyed() {
        return Arrays.equals(key, sent.key());
    }

    /** The track's key, for maps. */
    ByteBuffer track() {
        return ByteBuffer.wrap(key);
    }
}
