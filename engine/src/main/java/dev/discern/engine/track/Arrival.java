package dev.discern.engine.track;

/** What became of an observation. Only a step changes its track. */
public enum Arrival {
    STEP,
    /** Its seq was already passed. */
    DUPLICATE,
    /** Its seq was already passed, and belongs in the track's latest gap. */
    LATE,
    /** It cannot be used, for {@link Step#reason()}. */
    REFUSED
}
