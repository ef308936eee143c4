package dev.discern.engine.reach.gaussian;

import org.apache.commons.statistics.distribution.NormalDistribution;

/** The mass of a normal distribution in one interval after another. Where two meet, the tail is computed once. */
final class Noise {
    /** Noise reaches everywhere, so nothing may become impossible by underflow. */
    private static final double LEAST_PROBABILITY = 1e-300;

    private static final NormalDistribution STANDARD = NormalDistribution.of(0, 1);

    private final double mean;
    private final double sigma;
    private double lastEnd = Double.NaN;
    private double lastTail;

    Noise(double mean, double sigma) {
        this.mean = mean;
        this.sigma = sigma;
    }

    double mass(double from, double to) {
        double fromTail = from == lastEnd ? lastTail : tail(from);
        lastEnd = to;
        lastTail = tail(to);
        double mass = from < mean && to > mean ? 1 - fromTail - lastTail : Math.abs(fromTail - lastTail);
        return Math.max(LEAST_PROBABILITY, mass);
    }

    /** The mass beyond a point, away from the mean: small masses keep their digits that way. */
    private double tail(double x) {
        return STANDARD.survivalProbability(Math.abs(x - mean) / sigma);
    }
}
