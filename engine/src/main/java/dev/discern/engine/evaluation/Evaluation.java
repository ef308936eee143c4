package dev.discern.engine.evaluation;

import dev.discern.engine.simulation.Estimate;
import dev.discern.engine.simulation.Spread;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a model fared on a log.
 *
 * @param overall all classes that the model has
 * @param refused rows that a monitor would refuse, because their action is missing or not the model's
 */
public record Evaluation(ClassResult overall, List<ClassResult> classes, long refused) {
    /**
     * The tracks of one label. Each is right, wrong or undecided; one wrong verdict makes it wrong, even if a right
     * one came before or after.
     *
     * @param inModel false for a label that the model lacks, whose verdicts are all wrong
     * @param threshold what the verdict for this class needs
     * @param unexplained the share that raised {@code unexplained}
     * @param time transitions up to the first verdict, among tracks that had one
     * @param firstVerdicts how many tracks were identified as each verdict
     * @param tradeOff what one threshold for all classes would give
     */
    public record ClassResult(
            String label,
            boolean inModel,
            int tracks,
            @Nullable Double threshold,
            Estimate right,
            Estimate wrong,
            Estimate undecided,
            Estimate unexplained,
            @Nullable Spread time,
            Map<String, Integer> firstVerdicts,
            List<TradeOff> tradeOff) {}

    /** Shares of tracks at one threshold, and the mean number of transitions to a verdict. */
    public record TradeOff(
            double threshold,
            double right,
            double wrong,
            double undecided,
            @Nullable Double time) {}
}
