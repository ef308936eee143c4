package dev.discern.formats.simulation;

import static java.util.Objects.requireNonNullElse;

import dev.discern.engine.BadInputException;
import dev.discern.engine.track.TrackerOptions;
import dev.discern.formats.policy.PolicyOptions;
import org.jspecify.annotations.Nullable;

/**
 * What to simulate.
 *
 * @param tracks in all, shared evenly among the candidates
 * @param maxTransitions after which a track counts as undecided
 * @param switchingRate the monitor's; above 0, targets that change are simulated too
 */
public record SimulationOptions(
        @Nullable PolicyOptions policy,
        @Nullable Integer tracks,
        @Nullable Integer maxTransitions,
        long seed,
        double switchingRate) {
    public static final int DEFAULT_TRACKS = 6000;
    public static final int DEFAULT_TRANSITIONS = 20_000;

    private static final int MAX_TRACKS = 10_000_000;

    public SimulationOptions {
        if (tracks != null && (tracks < 1 || tracks > MAX_TRACKS)) {
            throw new BadInputException("tracks must be from 1 to " + MAX_TRACKS);
        }
        if (maxTransitions != null && maxTransitions < 1) {
            throw new BadInputException("the most transitions of a track must be at least 1");
        }
    }

    public PolicyOptions policyOptions() {
        return requireNonNullElse(policy, PolicyOptions.NONE);
    }

    TrackerOptions trackerOptions() {
        return new TrackerOptions(seed, 0, switchingRate);
    }

    int tracksEach(int candidates) {
        return (requireNonNullElse(tracks, DEFAULT_TRACKS) + candidates - 1) / candidates;
    }

    int mostTransitions() {
        return requireNonNullElse(maxTransitions, DEFAULT_TRANSITIONS);
    }
}
