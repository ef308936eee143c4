package dev.discern.engine.model;

import dev.discern.engine.BadInputException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What learning measured on tracks that it had held out.
 *
 * @param unseenRate the chance of a transition that the log never showed. Such a one is rare, not impossible
 * @param misfitLevel the odds against every candidate at which a track counts as fitting none
 * @param errorRates by verdict; they hold for the learned thresholds and groups only
 */
public record Learned(
        double unseenRate, double misfitLevel, @Nullable Map<String, ErrorRate> errorRates) {
    public Learned {
        if (!(unseenRate > 0 && unseenRate < 1) || !(misfitLevel > 1)) {
            throw new BadInputException(
                    "learned: \"unseenRate\" must lie between 0 and 1, and \"misfitLevel\" above 1");
        }
    }

    Learned withoutErrorRates() {
        return new Learned(unseenRate, misfitLevel, null);
    }

    /**
     * How often a track of another class is given a verdict.
     *
     * @param upper the top of the rate's 95% confidence interval
     * @param tracks how many tracks of other classes it was measured on
     */
    public record ErrorRate(double rate, double upper, long tracks) {
        public ErrorRate {
            if (!(rate >= 0 && rate <= upper && upper <= 1)) {
                throw new BadInputException(
                        "learned: an error \"rate\" must lie from 0 to its \"upper\", and that be at most 1");
            }
        }
    }
}
