package dev.discern.engine.evaluation;

import dev.discern.engine.model.Names;
import java.util.BitSet;

/**
 * Labelled tracks, in an order that does not depend on how their rows were arranged in the file.
 *
 * @param firstRow for each track its first row, then the number of rows
 * @param label for each track
 * @param ended the tracks whose last row is where they ended
 * @param state for each row, or {@link #OFF_SITE}
 * @param action for each row, what led to it: an action, {@link #NO_ACTION} or {@link #PLACED}
 * @param bySeq whether the rows had a seq
 */
public record Log(
        Vocabulary names,
        int[] firstRow,
        int[] label,
        BitSet ended,
        int[] state,
        int[] action,
        boolean bySeq,
        Size size) {
    public static final int OFF_SITE = -1;
    public static final int NO_ACTION = -1;
    /** The row is its track's first, or follows a gap. */
    public static final int PLACED = -2;

    /** What the indices stand for, each in alphabetical order. */
    public record Vocabulary(Names labels, Names states, Names actions) {}

    /**
     * What the file held.
     *
     * @param gaps places where a track's seq skips
     * @param duplicates repeated rows, which are left out
     * @param offSite rows whose position is in no cell or zone
     */
    public record Size(int tracks, int rows, int gaps, int duplicates, int offSite) {}

    /** For each of {@code names}, its index among {@code others} or {@link Names#ABSENT}. */
    static int[] indices(Names others, Names names) {
        return names.toList().stream().mapToInt(others::indexOf).toArray();
    }

    public int trackCount() {
        return label.length;
    }

    /** How many tracks have each label. */
    public int[] tracksByLabel() {
        int[] counts = new int[names.labels().size()];
        for (int own : label) {
            counts[own]++;
        }
        return counts;
    }

    /** Whether a row is known to follow directly on the one before. */
    public boolean isTransition(int row) {
        return action[row] != PLACED && state[row] != OFF_SITE && state[row - 1] != OFF_SITE;
    }
}
