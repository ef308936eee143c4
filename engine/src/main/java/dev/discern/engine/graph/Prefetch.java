package dev.discern.engine.graph;

/**
 * Draws states into the processor's cache a batch ahead of the work on them. That work follows one index to the next,
 * and would wait for memory at each; a loop with no branches waits for dozens at once.
 */
public final class Prefetch {
    public static final int BATCH = 128;

    private final ChoiceGraph graph;
    /** The first and the last edge of each state in the batch, and where they lead. */
    private final int[] edges = new int[2 * BATCH];

    private final int[] successors = new int[2 * BATCH];
    private int count;
    /** Keeps the compiler from dropping the reads. */
    double sink;

    public Prefetch(ChoiceGraph graph) {
        this.graph = graph;
    }

    /** Starts on the states at {@code from} up to {@code to}, which are at most a batch. */
    public Prefetch states(int[] states, int from, int to) {
        int[] firstChoice = graph.firstChoice();
        int[] firstEdge = graph.firstEdge();
        int[] successor = graph.successor();
        int last = graph.edgeCount() - 1;
        count = last < 0 ? 0 : 2 * (to - from);
        for (int i = 0; i < count; i += 2) {
            int state = states[from + i / 2];
            edges[i] = Math.min(last, firstEdge[firstChoice[state]]);
            edges[i + 1] = Math.max(0, firstEdge[firstChoice[state + 1]] - 1);
        }
        for (int i = 0; i < count; i++) {
            successors[i] = successor[edges[i]];
        }
        return this;
    }

    public Prefetch byEdge(double[] values) {
        return read(edges, values);
    }

    public Prefetch bySuccessor(double[] values) {
        return read(successors, values);
    }

    public Prefetch bySuccessor(int[] values) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += values[successors[i]];
        }
        sink += sum;
        return this;
    }

    private Prefetch read(int[] indices, double[] values) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += values[indices[i]];
        }
        sink += sum;
        return this;
    }
}
