package dev.discern.engine.simulation;

/** A figure from a sample, with its 95% confidence interval. */
public record Estimate(double value, double low, double high) {
    private static final double Z = 1.959963984540054;

    /** A share among so many trials, with Wilson's interval, which stays honest at 0 and 1. */
    public static Estimate ofShare(double share, double trials) {
        double pull = Z * Z / trials;
        double centre = (share + pull / 2) / (1 + pull);
        double radius = Math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
        return new Estimate(share, share == 0 ? 0 : centre - radius, share == 1 ? 1 : centre + radius);
    }

    public static Estimate ofMean(double mean, double standardError) {
        return new Estimate(mean, mean - Z * standardError, mean + Z * standardError);
    }
}
