package dev.discern.engine.evaluation;

import dev.discern.engine.track.Kind;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.Tracker;
import java.util.Arrays;

/** Notes what becomes of replayed tracks, under the model's thresholds and under each of a range of others. */
final class Scorer implements Replay.Listener {
    static final double[] THRESHOLDS = {
        0.6,
        0.7,
        0.8,
        0.9,
        0.95,
        0.98,
        0.99,
        0.995,
        0.999,
        0.9999,
        0.99999,
        0.999999,
        0.9999999,
        0.99999999,
        0.999999999
    };

    private static final double[] ODDS =
            Arrays.stream(THRESHOLDS).map(Tracker::oddsNeeded).toArray();

    /** By label and threshold: tracks with a verdict, those with a wrong one, and their transitions to the first. */
    final long[][] decided;

    final long[][] wrong;
    final long[][] time;
    long refused;

    private final int[] labelOf;
    private final int[] groupOfLabel;
    private final Outcomes outcomes;
    private int marks;
    private int reached;
    private int reachedWrongly;

    Scorer(Log log, int[] groupOfLabel, Outcomes outcomes) {
        labelOf = log.label();
        this.groupOfLabel = groupOfLabel;
        this.outcomes = outcomes;
        decided = new long[groupOfLabel.length][THRESHOLDS.length];
        wrong = new long[groupOfLabel.length][THRESHOLDS.length];
        time = new long[groupOfLabel.length][THRESHOLDS.length];
    }

    @Override
    public void step(int track, int number, Step step) {
        int label = labelOf[track];
        int truth = groupOfLabel[label];
        for (; reached < ODDS.length && step.odds() >= ODDS[reached]; reached++) {
            decided[label][reached]++;
            time[label][reached] += number;
        }
        for (;
                step.leader() != truth && reachedWrongly < reached && step.odds() >= ODDS[reachedWrongly];
                reachedWrongly++) {
            wrong[label][reachedWrongly]++;
        }
        if (step.raisedAny()) {
            note(track, number, step, truth);
        }
    }

    private void note(int track, int number, Step step, int truth) {
        if (step.raised(Kind.IDENTIFIED)) {
            outcomes.firstVerdict()[track] = step.verdict();
            outcomes.time()[track] = number;
        }
        if (step.verdict() != Step.NONE) {
            marks |= step.verdict() == truth ? Outcomes.NAMED : Outcomes.MISNAMED;
        }
        marks |= step.raised(Kind.UNEXPLAINED) ? Outcomes.UNEXPLAINED : 0;
    }

    @Override
    public void finish(int track, int refusedRows) {
        outcomes.marks()[track] = (byte) (marks | (groupOfLabel[labelOf[track]] == Step.NONE ? 0 : Outcomes.IN_MODEL));
        refused += refusedRows;
        marks = 0;
        reached = 0;
        reachedWrongly = 0;
    }
}
