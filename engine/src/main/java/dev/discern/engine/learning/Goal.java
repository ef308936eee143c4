package dev.discern.engine.learning;

import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Settings;

/**
 * What a user asks of learning.
 *
 * @param error the greatest share of a class's tracks that may get a wrong verdict
 * @param endings whether where tracks end is evidence
 * @param refine whether the probabilities may depart from the counts, where held-out tracks gain by it
 * @param settings go into the model as they are; thresholds are set for their groups
 */
public record Goal(double error, boolean endings, boolean refine, Settings settings) {
    public static final double DEFAULT_ERROR = 0.02;

    public Goal {
        if (!(error >= 1e-9 && error < 0.5)) {
            throw new BadInputException(
                    "error: " + error + " must be a share above 0 and below 0.5, such as 0.02 for 2%");
        }
    }
}
