package dev.discern.monitorservice.http;

import java.nio.charset.StandardCharsets;
import java.time.Instant;

/** Steps and detections as the routes give them. */
public final class Events {
    private Events() {}

    /** The event from its topic, with {@code recorded} added: its own {@code time} is the sensor's, if it has one. */
    public static String recorded(byte[] event, long millis) {
        String open = new String(event, 0, event.length - 1, StandardCharsets.UTF_8);
        return open + ",\"recorded\":\"" + Instant.ofEpochMilli(millis) + "\"}";
    }
}
