package dev.discern.formats.reach;

import static java.util.Objects.requireNonNullElse;

import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.engine.reach.Horizon;
import dev.discern.engine.reach.Limits;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A reach-avoid question. Null means not said.
 *
 * @param target labels or states; for a system, intervals
 * @param avoid labels or states; by default the model's own forbidden states
 * @param reward the name of one of the model's reward structures
 * @param timeLimit in seconds
 * @param system a linear Gaussian system, in place of a model
 * @param artefact which table a job leaves
 */
public record ReachOptions(
        @Nullable List<String> target,
        @Nullable List<String> avoid,
        @Nullable String candidate,
        @Nullable String initial,
        @Nullable ObjectiveName objective,
        @Nullable Double discount,
        @Nullable Double gamma,
        @Nullable String reward,
        @Nullable Integer horizon,
        @Nullable Double precision,
        @Nullable Double timeLimit,
        @Nullable SystemOptions system,
        @Nullable Table artefact) {
    /** The tables that an analysis can write. */
    public enum Table {
        VALUES,
        POLICY
    }

    /** Refuses what is wrong whatever the model is. */
    void check() {
        objectiveName().objective(discount, gamma, () -> new double[0]);
        limits(Progress.NONE);
        Horizon.requireSteps(requireNonNullElse(horizon, 0));
        if (objectiveName().needsTarget() && targetNames().isEmpty()) {
            throw new BadInputException("target: name the labels or states to reach");
        }
        if (reward != null && objectiveName() != ObjectiveName.REWARD) {
            throw new BadInputException("reward: only the objective reward has one");
        }
        if (system != null) {
            if (avoid != null || candidate != null) {
                throw new BadInputException("a system has no candidates, and avoids all that is outside its safe set");
            }
            system.gridding(targetNames());
            SystemOptions.start(initial);
        }
    }

    List<String> targetNames() {
        return names(target, "target");
    }

    List<String> avoidNames() {
        return names(avoid, "avoid");
    }

    /** A discount or a reward speaks for itself. */
    ObjectiveName objectiveName() {
        ObjectiveName implied = discount != null ? ObjectiveName.V1 : ObjectiveName.REACH;
        return requireNonNullElse(objective, reward != null ? ObjectiveName.REWARD : implied);
    }

    Limits limits(Progress progress) {
        return new Limits(
                requireNonNullElse(precision, Limits.DEFAULT_PRECISION),
                requireNonNullElse(timeLimit, Limits.DEFAULT_SECONDS),
                progress);
    }

    private static List<String> names(@Nullable List<String> names, String option) {
        if (names != null && names.stream().anyMatch(Objects::isNull)) {
            throw new BadInputException(option + ": every entry must be text");
        }
        return requireNonNullElse(names, List.of());
    }
}
