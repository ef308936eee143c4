package dev.discern.engine;

/** Hears how long work is getting on, and may stop it by throwing. Calls are frequent, so listeners throttle. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (stage, fraction) -> {};

    /**
     * Notes that {@code fraction}, from 0 to 1, of a stage is done.
     *
     * @throws java.util.concurrent.CancellationException if the work is no longer wanted
     */
    void report(String stage, double fraction);
}
