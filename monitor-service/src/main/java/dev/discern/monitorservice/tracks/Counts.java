package dev.discern.monitorservice.tracks;

/**
 * A monitor's {@link Count}s since it was created, over some partitions, and what it holds there now.
 *
 * @param waiting observations that wait for the monitor or its policy
 */
public record Counts(
        long observations,
        long detections,
        long rejections,
        long duplicates,
        long gaps,
        long late,
        long liveTracks,
        long waiting) {
    public static final Counts NONE = new Counts(0, 0, 0, 0, 0, 0, 0, 0);

    public Counts plus(Counts other) {
        return new Counts(
                observations + other.observations,
                detections + other.detections,
                rejections + other.rejections,
                duplicates + other.duplicates,
                gaps + other.gaps,
                late + other.late,
                liveTracks + other.liveTracks,
                waiting + other.waiting);
    }
}
