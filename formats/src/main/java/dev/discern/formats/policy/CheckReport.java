package dev.discern.formats.policy;

import dev.discern.engine.detection.Obstacle;
import dev.discern.engine.policy.Strategy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether a model is detectable and why, in the user's names. Long lists hold their first entries, beside a count.
 *
 * @param detectableFrom every state from which detection is certain
 * @param strategy that of the policy, where one was synthesised
 * @param explanation the rest of the report in sentences
 */
public record CheckReport(
        boolean detectable,
        List<String> detectableFrom,
        List<String> candidates,
        int stateCount,
        @Nullable Strategy strategy,
        @Nullable EvidenceReport evidence,
        @Nullable ObstacleReport obstacle,
        @Nullable List<ProspectReport> bestEffort,
        List<String> explanation) {

    /**
     * Where a detectable model's evidence lies.
     *
     * @param informativeCount state-action pairs that tell candidates apart by repetition
     * @param revealingCount those that tell two apart at once
     * @param components the states of each informative end component
     * @param hardestPairTransitions about how many transitions a verdict between the hardest pair takes, at the least
     */
    public record EvidenceReport(
            int informativeCount,
            int revealingCount,
            List<ClueReport> strongest,
            int componentCount,
            List<List<String>> components,
            List<String> hardestPair,
            double hardestPairTransitions) {}

    /** A state and action, the pair that it tells apart best, and their Bhattacharyya coefficient: 0 is revealing. */
    public record ClueReport(String state, String action, List<String> candidates, double coefficient) {}

    /** An {@link Obstacle}, with the pairs that are not surely told apart even on their own. */
    public record ObstacleReport(
            Obstacle.Kind kind,
            String start,
            List<String> candidates,
            List<MoveReport> path,
            List<String> region,
            int regionSize,
            List<DilemmaReport> dilemmas,
            List<List<String>> inseparablePairs,
            int pairsTried,
            int pairCount) {}

    public record MoveReport(String state, @Nullable String action, String next) {}

    public record DilemmaReport(String state, @Nullable String action, List<String> givesUp) {}

    /** The chance of coming to a state from which detection is certain: under this policy, and at most under any. */
    public record ProspectReport(String candidate, double probability, double upperBound) {}

    CheckReport with(@Nullable Strategy used, List<String> sentences) {
        return new CheckReport(
                detectable, detectableFrom, candidates, stateCount, used, evidence, obstacle, bestEffort, sentences);
    }

    public String headline() {
        return explanation.get(0);
    }
}
