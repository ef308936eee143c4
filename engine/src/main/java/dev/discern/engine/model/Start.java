package dev.discern.engine.model;

/** Where targets start: states, with probabilities that are above 0 and sum to 1. */
public record Start(int[] states, double[] probabilities) {}
