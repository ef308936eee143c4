package dev.discern.monitorservice.recent;

/** A token bucket: lets through so many steps a second, and up to a second's worth at once. */
final class Sampler {
    private final int perSecond;
    private double tokens;
    private long last = System.nanoTime();

    Sampler(int perSecond) {
        this.perSecond = perSecond;
        tokens = perSecond;
    }

    boolean admits(long nanos) {
        tokens = Math.min(perSecond, tokens + (nanos - last) / 1e9 * perSecond);
        last = nanos;
        if (tokens < 1) {
            return false;
        }
        tokens--;
        return true;
    }
}
