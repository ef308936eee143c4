package dev.discern.formats.reach;

import dev.discern.engine.BadInputException;
import dev.discern.engine.reach.Objective;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The objectives as users ask for them; V1 to V5 are the paper's. */
public enum ObjectiveName {
    REACH,
    SAFETY,
    V1,
    V2,
    V3,
    V4,
    V5,
    REWARD;

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean needsTarget() {
        return this != SAFETY && this != V4 && this != REWARD;
    }

    Objective objective(@Nullable Double discount, @Nullable Double gamma, Supplier<double[]> rewards) {
        if (discount != null && this != V1) {
            throw new BadInputException("discount: only the objective v1 has one");
        }
        if (gamma != null && this != V3 && this != V5) {
            throw new BadInputException("gamma: only the objectives v3 and v5 have one");
        }
        return switch (this) {
            case REACH -> Objective.reach();
            case SAFETY -> Objective.safety();
            case V1 -> Objective.discounted(required(discount, "discount"));
            case V2 -> Objective.balanceLessTime();
            case V3 -> Objective.balance(gamma == null ? 1 : gamma);
            case V4 -> Objective.timeInside();
            case V5 -> Objective.prizeLessTime(required(gamma, "gamma"));
            case REWARD -> Objective.total(rewards.get());
        };
    }

    private double required(@Nullable Double value, String option) {
        if (value == null) {
            throw new BadInputException(option + ": the objective " + word() + " needs one");
        }
        return value;
    }
}
