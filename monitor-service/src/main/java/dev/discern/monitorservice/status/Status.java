package dev.discern.monitorservice.status;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.discern.monitorservice.tracks.Counts;
import org.jspecify.annotations.Nullable;

/**
 * How a monitor is doing.
 *
 * @param revision the one that new tracks get; the oldest, while instances differ
 * @param ready whether every instance is running and has that revision's policy
 * @param reason why not
 * @param partitions how many of them the counts cover
 * @param lag the offsets not yet committed, for all monitors together
 */
public record Status(
        String name,
        String id,
        long revision,
        String policy,
        boolean ready,
        @Nullable String reason,
        int partitions,
        @JsonUnwrapped Counts counts,
        long lag) {
    Status plus(Status other) {
        Status older = other.revision < revision ? other : this;
        return new Status(
                name,
                id,
                older.revision,
                older.policy,
                ready && other.ready,
                reason == null ? other.reason : reason,
                partitions + other.partitions,
                counts.plus(other.counts),
                lag);
    }

    /** Not ready, for this reason unless it has one already. */
    Status unready(String why) {
        return new Status(name, id, revision, policy, false, reason == null ? why : reason, partitions, counts, lag);
    }
}
