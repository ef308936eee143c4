package dev.discern.engine.learning;

import dev.discern.engine.evaluation.Log;
import dev.discern.engine.simulation.Estimate;
import java.util.List;

/**
 * What learning found.
 *
 * @param choices the pairs of a state and an action that the log has tried
 * @param telling those on which some classes differ
 * @param refined whether the probabilities were shifted from the counts
 * @param tracksToVouch how many tracks a class needs before its error can be vouched for
 * @param twins pairs of classes that a verdict must tell apart, and the log does not
 * @param thinCount how many pairs of a class and a choice have too few transitions
 * @param thin the thinnest of those, where other classes have most
 */
public record Findings(
        Log.Size log,
        int states,
        int actions,
        int choices,
        int telling,
        boolean endings,
        boolean refined,
        double error,
        int tracksToVouch,
        List<ClassFindings> classes,
        List<List<String>> twins,
        int thinCount,
        List<Thin> thin) {
    /** With fewer transitions than this, a class's behaviour under a choice is hardly known. */
    public static final int ENOUGH_TRANSITIONS = 10;

    /** One class, with the shares of its tracks as they fared when held out. */
    public record ClassFindings(
            String label,
            int tracks,
            double threshold,
            Estimate right,
            Estimate wrong,
            Estimate undecided,
            boolean vouched) {}

    /** Where the data is thin. With no transitions, the class never tried the action there. */
    public record Thin(String label, String state, String action, int transitions) {}
}
