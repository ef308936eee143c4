package dev.discern.engine.detection;

import dev.discern.engine.model.CandidateSet;
import java.util.List;

/**
 * Why detection is not certain from a state, shown on candidates of which none can be left out.
 *
 * @param path a shortest way to {@code region}, by choices that give up none of the smaller sets of these candidates
 * @param region states that such choices never leave, and in which they never tell the candidates apart
 * @param dilemmas the choices in that region that give something up
 */
public record Obstacle(
        Kind kind, int start, CandidateSet candidates, List<Move> path, int[] region, List<Dilemma> dilemmas) {
    /** What stands in the way. */
    public enum Kind {
        /** Two candidates that no policy surely tells apart. */
        INDISTINGUISHABLE,
        /** Each pair can be told apart, but by actions that exclude each other. */
        CONFLICT,
        /** Detection would be certain, were no state forbidden. */
        FORBIDDEN
    }

    /** One transition of a path. */
    public record Move(int state, int choice, int next) {}

    /** A choice after which a smaller set of candidates is no longer surely told apart, or kept out of harm. */
    public record Dilemma(int state, int choice, CandidateSet givesUp) {}
}
