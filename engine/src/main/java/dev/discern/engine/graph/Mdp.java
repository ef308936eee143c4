package dev.discern.engine.graph;

/**
 * One Markov decision process; a Markov chain is one with a single choice in each state.
 *
 * @param probability for each edge of the graph, above 0
 */
public record Mdp(ChoiceGraph graph, double[] probability) {}
