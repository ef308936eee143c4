package dev.discern.engine.model;

/**
 * The candidates' probabilities. For each choice, candidates that behave alike share a row, which has an entry, perhaps
 * 0, for every edge of the choice. Two rows of one choice always differ.
 *
 * @param sharingOf for each choice, an index into {@code sharings}
 * @param sharings the distinct ways to share: for each candidate its row, unsigned. The first has one row for all
 * @param firstEntry for each choice, where its rows start in {@code entries}, one after another; then their number
 */
public record Rows(int[] sharingOf, byte[][] sharings, int[] firstEntry, double[] entries) {}
