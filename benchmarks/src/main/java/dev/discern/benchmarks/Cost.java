package dev.discern.benchmarks;

/**
 * What a piece of work took.
 *
 * @param megabytes the most that was resident, or 0 if that was not measured
 */
public record Cost(double seconds, double megabytes) {
    /** Seconds since a reading of {@link System#nanoTime}. */
    public static double since(long start) {
        return (System.nanoTime() - start) / 1e9;
    }
}
