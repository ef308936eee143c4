package dev.discern.engine.track;

import dev.discern.engine.BadInputException;

/**
 * What a monitor assumes besides its model.
 *
 * @param seed decides a policy's random choices, with the track and its step number
 * @param sensorErrorRate the chance that an observation names a wrong state
 * @param switchingRate the chance, before each transition, that the target changes to any other candidate
 */
public record TrackerOptions(long seed, double sensorErrorRate, double switchingRate) {
    public static final TrackerOptions DEFAULT = new TrackerOptions(0, 0, 0);

    public TrackerOptions {
        check("sensor error rate", sensorErrorRate);
        check("switching rate", switchingRate);
    }

    private static void check(String name, double rate) {
        if (!(rate >= 0 && rate < 0.5)) {
            throw new BadInputException("the " + name + " must be at least 0 and below 0.5, not " + rate);
        }
    }
}
