package dev.discern.monitorservice.history;

import dev.discern.monitorservice.http.Events;

/**
 * A detection as its topic holds it.
 *
 * @param offset its place in its monitor's partition, which is the same for every instance
 * @param millis when it was raised
 */
record Recorded(long offset, long millis, byte[] event) {
    String json() {
        return Events.recorded(event, millis);
    }
}
