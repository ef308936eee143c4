package dev.discern.monitorservice.tracks;

/** What is counted for each monitor. */
public enum Count {
    OBSERVATIONS(0, "Observations that made a step"),
    DETECTIONS(1, "Detections raised"),
    REJECTIONS(2, "Records sent to the rejected topic"),
    DUPLICATES(3, "Observations whose seq was already passed"),
    GAPS(4, "Times that a track went on without some of its observations"),
    LATE(5, "Observations that came after their track had gone on without them");

    /** Its place among the stored counts. */
    final int slot;

    final String meaning;

    Count(int slot, String meaning) {
        this.slot = slot;
        this.meaning = meaning;
    }
}
