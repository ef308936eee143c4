package dev.discern.engine.track;

import org.jspecify.annotations.Nullable;

/**
 * An observation that weighed much for a verdict.
 *
 * @param next null where the evidence is that the track ended in {@code state}
 * @param ratio how many times likelier it is under the verdict than under the rest; infinite if it is proof
 */
public record Highlight(
        long seq,
        String state,
        @Nullable String action,
        @Nullable String next,
        double ratio) {}
