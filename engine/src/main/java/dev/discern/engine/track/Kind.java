package dev.discern.engine.track;

/** The kinds of detection, in the order in which one observation raises them. */
public enum Kind {
    IDENTIFIED(1),
    REVISED(2),
    UNEXPLAINED(4),
    CLOSED(8);

    final int bit;

    Kind(int bit) {
        this.bit = bit;
    }
}
