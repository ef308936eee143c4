package dev.discern.engine.evaluation;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.BinomialDistribution;

/**
 * What became of each track of a log under one model.
 *
 * @param marks the bits below
 * @param firstVerdict a group, or -1
 * @param time transitions up to that verdict
 */
public record Outcomes(byte[] marks, int[] firstVerdict, int[] time) {
    static final int NAMED = 1;
    static final int MISNAMED = 2;
    static final int UNEXPLAINED = 4;
    static final int IN_MODEL = 8;

    /**
     * Two models on the same tracks, of the classes that both have.
     *
     * @param right the tracks that only one of them got right
     * @param wrong likewise
     */
    public record Comparison(int tracks, Difference right, Difference wrong) {}

    /**
     * Where two models disagree.
     *
     * @param pValue the chance of so uneven a split if they were equally good, by McNemar's exact test
     */
    public record Difference(int onlyModel, int onlyBaseline, double pValue) {}

    Outcomes(int tracks) {
        this(new byte[tracks], new int[tracks], new int[tracks]);
        Arrays.fill(firstVerdict, -1);
    }

    boolean has(int track, int mark) {
        return (marks[track] & mark) != 0;
    }

    boolean isRight(int track) {
        return has(track, NAMED) && !has(track, MISNAMED);
    }

    public Comparison comparedWith(Outcomes baseline) {
        int[] right = new int[3];
        int[] wrong = new int[3];
        for (int track = 0; track < marks.length; track++) {
            if (has(track, IN_MODEL) && baseline.has(track, IN_MODEL)) {
                right[side(isRight(track), baseline.isRight(track))]++;
                wrong[side(has(track, MISNAMED), baseline.has(track, MISNAMED))]++;
            }
        }
        return new Comparison(
                Arrays.stream(right).sum(), difference(right[1], right[2]), difference(wrong[1], wrong[2]));
    }

    /** 0 where the two agree, 1 for the model alone and 2 for the baseline alone. */
    private static int side(boolean model, boolean baseline) {
        return model == baseline ? 0 : model ? 1 : 2;
    }

    private static Difference difference(int onlyModel, int onlyBaseline) {
        double tail = BinomialDistribution.of(onlyModel + onlyBaseline, 0.5)
                .cumulativeProbability(Math.min(onlyModel, onlyBaseline));
        return new Difference(onlyModel, onlyBaseline, Math.min(1, 2 * tail));
    }
}
