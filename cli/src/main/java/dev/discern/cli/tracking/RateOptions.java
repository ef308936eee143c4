package dev.discern.cli.tracking;

import dev.discern.engine.track.TrackerOptions;
import picocli.CommandLine.Option;

/** What a monitor may assume of real streams. */
public final class RateOptions {
    @Option(
            names = {"--sensor-error", "--sensor-error-rate"},
            paramLabel = "P",
            description = "The chance that an observation names a wrong state (0).")
    private double sensorError;

    @Option(
            names = {"--switching", "--switching-rate"},
            paramLabel = "P",
            description = "The chance, at each transition, that a target changes its behaviour (0).")
    private double switching;

    public TrackerOptions withSeed(long seed) {
        return new TrackerOptions(seed, sensorError, switching);
    }
}
