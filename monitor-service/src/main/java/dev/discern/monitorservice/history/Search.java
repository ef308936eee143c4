package dev.discern.monitorservice.history;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * Which of a monitor's detections are wanted, and in which order.
 *
 * @param kinds any of these; all if empty
 * @param track text that the track's name contains, in any case
 */
record Search(
        String monitorId,
        boolean newestFirst,
        List<String> kinds,
        @Nullable String verdict,
        @Nullable String track) {
    private static final int CHUNK = 1_000;

    /** A rare match gives a short page and a cursor, rather than a long wait. */
    private static final int MOST_EXAMINED = 200_000;

    /** {@code next} is where to go on from; {@code more}, whether anything lay beyond it. */
    record Found(List<Recorded> items, long next, boolean more) {}

    Found run(DetectionIndex index, long cursor, int limit) {
        List<Recorded> items = new ArrayList<>();
        long next = cursor;
        int chunk = isFiltered() ? CHUNK : limit + 1;
        for (int examined = 0; examined < MOST_EXAMINED; examined += chunk) {
            List<Recorded> read =
                    newestFirst ? index.before(monitorId, next, chunk) : index.from(monitorId, next, chunk);
            for (Recorded detection : read) {
                if (items.size() == limit) {
                    return new Found(items, next, true);
                }
                if (matches(detection)) {
                    items.add(detection);
                }
                next = newestFirst ? detection.offset() : detection.offset() + 1;
            }
            if (read.size() < chunk) {
                return new Found(items, next, false);
            }
        }
        return new Found(items, next, true);
    }

    private boolean isFiltered() {
        return !kinds.isEmpty() || verdict != null || track != null;
    }

    private boolean matches(Recorded detection) {
        if (!isFiltered()) {
            return true;
        }
        try {
            JsonNode event = Json.mapper().readTree(detection.event());
            return (kinds.isEmpty() || kinds.contains(event.path("kind").asText()))
                    && (verdict == null || verdict.equals(event.path("verdict").textValue()))
                    && (track == null || Strings.CI.contains(event.path("track").asText(), track));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
