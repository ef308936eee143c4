package dev.discern.engine.graph;

/**
 * One Markov decision process; a Markov chain is one with a single choice in each state.
 *
 * @param probability for each edge of the graph, above 0
 */
public record Mdp(ChoiceGraph graph, double[] probability) {
    /** The furthest from 1 that a row may sum, however long it is. */
    public static final double MOST_ROUNDING = 0.01;

    /** What rounding to three decimals can do to one entry. */
    private static final double ROUNDING = 0.0005 + 1e-12;

    /**
     * Scales a row that a user wrote to sum to 1, and returns whether rounding explains its sum. If not, or if it is off
     * by the last bits only, it is left alone: writing and reading a model changes nothing.
     */
    public static boolean normalise(double[] entries, int from, int to) {
        double sum = 0;
        int outcomes = 0;
        for (int i = from; i < to; i++) {
            sum += entries[i];
            outcomes += entries[i] > 0 ? 1 : 0;
        }
        if (Math.abs(sum - 1) <= outcomes * Math.ulp(1.0)) {
            return true;
        }
        boolean rounded = Math.abs(sum - 1) <= Math.min(MOST_ROUNDING - 1e-9, outcomes * ROUNDING);
        for (int i = from; rounded && i < to; i++) {
            entries[i] /= sum;
        }
        return rounded;
    }

    /** The mean of {@code values} over a choice's successors. */
    public double expectation(int choice, double[] values) {
        int[] successor = graph.successor();
        int edge = graph.firstEdge()[choice];
        int end = graph.firstEdge()[choice + 1];
        // Most choices have one edge, and entering a compiled loop would cost more than that.
        double sum = probability[edge] * values[successor[edge]];
        for (edge++; edge < end; edge++) {
            sum += probability[edge] * values[successor[edge]];
        }
        return sum;
    }
}
