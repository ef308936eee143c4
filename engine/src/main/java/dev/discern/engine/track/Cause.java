package dev.discern.engine.track;

/** Why a detection that is not a verdict was raised. */
public enum Cause {
    UNKNOWN_STATE,
    IMPOSSIBLE_TRANSITION,
    /** The track's statistics fit no candidate. */
    POOR_FIT,
    ENDED,
    IDLE
}
