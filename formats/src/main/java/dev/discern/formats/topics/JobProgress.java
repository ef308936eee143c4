package dev.discern.formats.topics;

/** A solver's sign of life, with how much of a stage is done, from 0 to 1. */
public record JobProgress(String stage, double fraction) {}
