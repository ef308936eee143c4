package dev.discern.engine.track;

import dev.discern.engine.model.Position;
import org.jspecify.annotations.Nullable;

/**
 * What a sensor reports, in the user's names.
 *
 * @param seq its number in the track, or {@link #NO_SEQ}
 * @param time in microseconds since 1970, or {@link #NO_TIME}
 * @param action what was applied since the track's last observation
 * @param position used where there is no {@code state}
 * @param end whether the track ends here; only then may both state and position be missing
 */
public record Observation(
        @Nullable String monitor,
        String track,
        long seq,
        long time,
        @Nullable String action,
        @Nullable String state,
        @Nullable Position position,
        boolean end) {
    public static final long NO_SEQ = -1;
    public static final long NO_TIME = Long.MIN_VALUE;
}
