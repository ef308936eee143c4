package dev.discern.engine.simulation;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.function.IntToDoubleFunction;

/** How a quantity is spread over tracks. */
public record Spread(Estimate mean, double median, double p90, double p99, double max) {
    /** Takes the indices of at least one track, which it reorders, with the value and the weight of each. */
    public static Spread of(int[] tracks, IntToDoubleFunction value, IntToDoubleFunction weight) {
        IntArrays.unstableSort(tracks, (a, b) -> Double.compare(value.applyAsDouble(a), value.applyAsDouble(b)));
        double total = 0;
        double sum = 0;
        for (int track : tracks) {
            total += weight.applyAsDouble(track);
            sum += weight.applyAsDouble(track) * value.applyAsDouble(track);
        }
        double mean = sum / total;
        double variance = 0;
        double[] levels = {0.5, 0.9, 0.99, 1};
        double[] quantiles = new double[levels.length];
        double below = 0;
        for (int track : tracks) {
            double share = weight.applyAsDouble(track) / total;
            double x = value.applyAsDouble(track);
            variance += share * share * (x - mean) * (x - mean);
            for (int level = 0; level < levels.length; level++) {
                quantiles[level] = below < levels[level] - 1e-12 ? x : quantiles[level];
            }
            below += share;
        }
        return new Spread(
                Estimate.ofMean(mean, Math.sqrt(variance)), quantiles[0], quantiles[1], quantiles[2], quantiles[3]);
    }
}
