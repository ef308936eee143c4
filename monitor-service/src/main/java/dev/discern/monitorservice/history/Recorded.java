package dev.discern.monitorservice.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;

/**
 * A detection as its topic holds it.
 *
 * @param offset its place in its monitor's partition, which is the same for every instance
 * @param millis when it was raised
 */
record Recorded(long offset, long millis, byte[] event) {
    /** The event with {@code recorded} added, since its own {@code time} is the sensor's and may be absent. */
    String json() {
        return new String(event, 0, event.length - 1, UTF_8) + ",\"recorded\":\"" + Instant.ofEpochMilli(millis)
                + "\"}";
    }
}
