package dev.discern.engine.learning;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;

/**
 * Tells real differences between classes from sampling noise. Each pair is put to a G-test on each question, and
 * Benjamini and Hochberg's rule picks the differences to keep. A pair with no clear difference anywhere are twins.
 */
final class Differences {
    /** The chance that two classes which behave alike are not found to be twins. */
    private static final double TWIN_LEVEL = 0.01;
    /** The share of the differences that are kept which may be noise. */
    private static final double DISCOVERY_LEVEL = 0.05;

    private static final double TWINS = -1;

    private final Events events;
    private final int[][] counts;
    /** For each pair, the greatest p-value that is a difference. */
    private final double[][] cutoff;

    Differences(Events events, int[][] counts) {
        this.events = events;
        this.counts = counts;
        cutoff = new double[counts.length][counts.length];
        for (int first = 0; first < counts.length; first++) {
            for (int second = 0; second < first; second++) {
                cutoff[first][second] = cutoff(first, second);
                cutoff[second][first] = cutoff[first][second];
            }
        }
    }

    boolean areTwins(int first, int second) {
        return cutoff[first][second] == TWINS;
    }

    /** For each class, the one whose probabilities it shares on a question: of those that it is like, the best seen. */
    int[] leaders(int question) {
        int[] totals = events.totals(counts, question);
        int[] order = IntStream.range(0, counts.length).toArray();
        IntArrays.stableSort(order, (a, b) -> Integer.compare(totals[b], totals[a]));
        int[] leaderOf = new int[counts.length];
        for (int i = 0; i < order.length; i++) {
            int own = order[i];
            leaderOf[own] = own;
            double closest = -1;
            for (int earlier = 0; earlier < i; earlier++) {
                int other = order[earlier];
                double likeness = leaderOf[other] == other ? likeness(own, other, question) : -1;
                if (likeness > closest) {
                    closest = likeness;
                    leaderOf[own] = other;
                }
            }
        }
        return leaderOf;
    }

    /** Below 0 if the two differ here. Twins come before all others. */
    private double likeness(int first, int second, int question) {
        double pValue = pValue(first, second, question);
        pValue = Double.isNaN(pValue) ? 1 : pValue;
        return pValue <= cutoff[first][second] ? -1 : pValue + (areTwins(first, second) ? 1 : 0);
    }

    private double cutoff(int first, int second) {
        double[] pValues = IntStream.range(0, events.questions())
                .mapToDouble(question -> pValue(first, second, question))
                .filter(pValue -> !Double.isNaN(pValue))
                .toArray();
        Arrays.sort(pValues);
        boolean differ = false;
        double cutoff = TWINS;
        for (int rank = 1; rank <= pValues.length; rank++) {
            double adjusted = pValues[rank - 1] * pValues.length / rank;
            differ |= adjusted <= TWIN_LEVEL;
            cutoff = adjusted <= DISCOVERY_LEVEL ? pValues[rank - 1] : cutoff;
        }
        return differ ? cutoff : TWINS;
    }

    /** With Williams's correction for small counts. NaN where there is nothing to compare. */
    private double pValue(int first, int second, int question) {
        double firstTotal = events.total(counts[first], question);
        double secondTotal = events.total(counts[second], question);
        if (firstTotal == 0 || secondTotal == 0) {
            return Double.NaN;
        }
        double total = firstTotal + secondTotal;
        double statistic = 0;
        double inverses = 0;
        int freedom = -1;
        for (int event = events.firstEvent(question); event < events.firstEvent(question + 1); event++) {
            double both = (double) counts[first][event] + counts[second][event];
            if (both > 0) {
                statistic += term(counts[first][event], both * firstTotal / total)
                        + term(counts[second][event], both * secondTotal / total);
                inverses += 1 / both;
                freedom++;
            }
        }
        if (freedom < 1) {
            return Double.NaN;
        }
        double correction =
                1 + (total / firstTotal + total / secondTotal - 1) * (total * inverses - 1) / (6 * total * freedom);
        return ChiSquaredDistribution.of(freedom).survivalProbability(statistic / correction);
    }

    private static double term(int observed, double expected) {
        return observed == 0 ? 0 : 2 * observed * Math.log(observed / expected);
    }
}
