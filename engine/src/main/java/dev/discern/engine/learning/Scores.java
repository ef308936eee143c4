package dev.discern.engine.learning;

import dev.discern.engine.evaluation.Log;
import dev.discern.engine.evaluation.Replay;
import dev.discern.engine.track.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The highest odds that each track reached under a model that had not seen it. */
final class Scores {
    /** By track, on its own group. */
    final double[] own;
    /** By track, against every candidate. */
    final double[] misfit;
    /** On other groups, where they reach the least threshold. */
    final List<Mistake> mistakes = Collections.synchronizedList(new ArrayList<>());

    private final Log log;
    private final int[] groupOf;
    private final double leastOdds;

    record Mistake(int track, int group, double odds) {}

    Scores(Log log, int[] groupOf, double leastOdds) {
        this.log = log;
        this.groupOf = groupOf;
        this.leastOdds = leastOdds;
        own = new double[log.trackCount()];
        misfit = new double[log.trackCount()];
    }

    /** Each thread needs its own. */
    Replay.Listener listener() {
        return new Replay.Listener() {
            private final double[] peaks = new double[groupOf.length];
            private double worstFit;

            @Override
            public void step(int track, int number, Step step) {
                if (step.odds() > peaks[step.leader()]) {
                    peaks[step.leader()] = step.odds();
                }
                if (step.misfit() > worstFit) {
                    worstFit = step.misfit();
                }
            }

            @Override
            public void finish(int track, int refused) {
                int truth = groupOf[log.label()[track]];
                own[track] = peaks[truth];
                misfit[track] = worstFit;
                for (int group = 0; group < peaks.length; group++) {
                    if (group != truth && peaks[group] >= leastOdds) {
                        mistakes.add(new Mistake(track, group, peaks[group]));
                    }
                }
                Arrays.fill(peaks, 0);
                worstFit = 0;
            }
        };
    }
}
