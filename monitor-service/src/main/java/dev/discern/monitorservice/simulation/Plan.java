package dev.discern.monitorservice.simulation;

import static java.util.Objects.requireNonNullElse;

import dev.discern.monitorservice.http.Parameters;
import org.jspecify.annotations.Nullable;

/**
 * What to simulate. Null takes the default.
 *
 * @param targets how many at a time
 * @param intervalMillis between a target's observations
 */
public record Plan(
        @Nullable Integer targets,
        @Nullable Integer intervalMillis,
        @Nullable Long seed) {
    int targetCount() {
        return Parameters.between("targets", requireNonNullElse(targets, 20), 1, 100_000);
    }

    int interval() {
        return Parameters.between("intervalMillis", requireNonNullElse(intervalMillis, 500), 0, 60_000);
    }
}
