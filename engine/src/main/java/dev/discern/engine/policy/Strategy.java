package dev.discern.engine.policy;

/** How a policy picks among the actions that keep detection certain. */
public enum Strategy {
    /** By the current belief, looking ahead. */
    FAST,
    /** As the paper does: make for an informative end component, then play uniformly inside it. */
    UNIFORM
}
