package dev.discern.engine.learning;

import dev.discern.engine.evaluation.Log;
import dev.discern.engine.learning.Scores.Mistake;
import dev.discern.engine.model.Learned.ErrorRate;
import dev.discern.engine.simulation.Estimate;
import dev.discern.engine.track.Tracker;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Thresholds from held-out scores. All of them come down together from the top, and each stops just above the first
 * track that would give its class more wrong verdicts than it may have. None goes below the level that bounds the
 * error if the chains are true, which is what protects classes of few tracks.
 */
final class Calibration {
    private static final double FALSE_ALARMS = 1 / Tracker.MISFIT_LEVEL;
    /** The final model scores a track a little differently from the folds' models, and many tracks may tie. */
    private static final double MARGIN = 1.25;

    private final Log log;
    private final int[] groupOf;
    private final Scores scores;
    private final int[] tracks;
    private final double least;
    private final double[] thresholds;
    private final BitSet misnamed = new BitSet();
    private final int[] wrongByLabel;
    private final int[] rightByLabel;
    private final int[] wrongByVerdict;

    Calibration(Log log, int[] groupOf, Scores scores, int[] scoredByLabel, double error) {
        this.log = log;
        this.groupOf = groupOf;
        this.scores = scores;
        tracks = scoredByLabel;
        thresholds = new double[Arrays.stream(groupOf).max().orElseThrow() + 1];
        least = leastThreshold(thresholds.length, error);
        wrongByLabel = new int[tracks.length];
        rightByLabel = new int[tracks.length];
        wrongByVerdict = new int[thresholds.length];
        lowerThresholds(error);
        count();
    }

    /** With true chains, each other group is named with a chance of at most (1 − t) / t. */
    static double leastThreshold(int groups, double error) {
        return Math.max(0.6, 1 - error / (groups - 1));
    }

    double threshold(int group) {
        return thresholds[group];
    }

    int scored(int label) {
        return tracks[label];
    }

    int right(int label) {
        return rightByLabel[label];
    }

    int wrong(int label) {
        return wrongByLabel[label];
    }

    double rightShare() {
        return (double) IntStream.of(rightByLabel).sum() / IntStream.of(tracks).sum();
    }

    /** One is added to the count, because the threshold was placed just above the next mistake. */
    ErrorRate errorRate(int group) {
        int others = IntStream.range(0, tracks.length)
                .map(label -> groupOf[label] == group ? 0 : tracks[label])
                .sum();
        double rate = (wrongByVerdict[group] + 1.0) / (others + 1);
        return new ErrorRate(rate, Math.min(1, Estimate.ofShare(rate, others).high()), others);
    }

    /** The level that at most 1% of tracks reach, overall and in each class that is large enough to tell. */
    double misfitLevel() {
        int[] alarmed = IntStream.range(0, log.trackCount())
                .filter(track -> scores.misfit[track] >= Tracker.MISFIT_LEVEL)
                .toArray();
        double level = levelAmong(IntStream.of(alarmed), IntStream.of(tracks).sum());
        for (int label = 0; label < tracks.length; label++) {
            int own = label;
            if (tracks[label] * FALSE_ALARMS >= 1) {
                level = Math.max(
                        level,
                        levelAmong(IntStream.of(alarmed).filter(track -> log.label()[track] == own), tracks[label]));
            }
        }
        return level;
    }

    private double levelAmong(IntStream alarmed, int among) {
        double[] misfits =
                alarmed.mapToDouble(track -> scores.misfit[track]).sorted().toArray();
        int firstTooMany = misfits.length - 1 - allowance(among, FALSE_ALARMS);
        return firstTooMany < 0 ? Tracker.MISFIT_LEVEL : MARGIN * misfits[firstTooMany];
    }

    /** How many of so many may lie above a level, if a new track is to do so with at most this chance. */
    private static int allowance(int among, double chance) {
        return Math.max(0, (int) (chance * (among + 1) + 1e-9) - 1);
    }

    private void lowerThresholds(double error) {
        Arrays.fill(thresholds, least);
        scores.mistakes.sort(Comparator.comparingDouble(Mistake::odds)
                .reversed()
                .thenComparingInt(Mistake::track)
                .thenComparingInt(Mistake::group));
        int[] allowed =
                IntStream.of(tracks).map(among -> allowance(among, error)).toArray();
        BitSet spent = new BitSet();
        BitSet stopped = new BitSet();
        for (Mistake mistake : scores.mistakes) {
            int label = log.label()[mistake.track()];
            if (stopped.get(mistake.group()) || spent.get(mistake.track())) {
                continue;
            }
            if (allowed[label] > 0) {
                allowed[label]--;
                spent.set(mistake.track());
            } else {
                // Rounded up, since doubles near 1 are coarse. Past them only proof will do.
                thresholds[mistake.group()] = Math.min(1, Math.nextUp(1 - 1 / (1 + MARGIN * mistake.odds())));
                stopped.set(mistake.group());
            }
        }
    }

    private void count() {
        for (Mistake mistake : scores.mistakes) {
            if (meets(mistake.odds(), mistake.group())) {
                wrongByVerdict[mistake.group()]++;
                misnamed.set(mistake.track());
            }
        }
        for (int track = 0; track < log.trackCount(); track++) {
            int label = log.label()[track];
            if (misnamed.get(track)) {
                wrongByLabel[label]++;
            } else if (meets(scores.own[track], groupOf[label])) {
                rightByLabel[label]++;
            }
        }
    }

    private boolean meets(double odds, int group) {
        return thresholds[group] < 1 && odds >= Tracker.oddsNeeded(thresholds[group]);
    }
}
