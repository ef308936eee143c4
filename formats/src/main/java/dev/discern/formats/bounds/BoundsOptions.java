package dev.discern.formats.bounds;

import static java.util.Objects.requireNonNullElse;

import dev.discern.engine.BadInputException;
import dev.discern.engine.policy.Strategy;
import dev.discern.formats.policy.PolicyOptions;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which bounds to compute.
 *
 * @param policy its prior is the estimated one, which beliefs use
 * @param truePrior what targets are really drawn from, if that differs
 * @param horizon how many transitions the curves show
 * @param error the error for which a horizon is wanted
 */
public record BoundsOptions(
        @Nullable PolicyOptions policy,
        @Nullable Map<String, Double> truePrior,
        @Nullable Integer horizon,
        @Nullable Double error) {
    public static final int DEFAULT_HORIZON = 200;
    public static final double DEFAULT_ERROR = 0.02;

    private static final int MAX_HORIZON = 100_000;

    public BoundsOptions {
        if (horizon != null && (horizon < 1 || horizon > MAX_HORIZON)) {
            throw new BadInputException("the horizon must be from 1 to " + MAX_HORIZON);
        }
        if (error != null && !(error >= 1e-100 && error < 1)) {
            throw new BadInputException("the wanted error must be above 0 and below 1");
        }
        if (policy != null && policy.strategy() == Strategy.FAST) {
            throw new BadInputException("exact bounds are for the uniform strategy; simulate measures the fast one");
        }
    }

    PolicyOptions policyOptions() {
        return requireNonNullElse(policy, PolicyOptions.NONE);
    }

    int shownHorizon() {
        return requireNonNullElse(horizon, DEFAULT_HORIZON);
    }

    double wantedError() {
        return requireNonNullElse(error, DEFAULT_ERROR);
    }
}
