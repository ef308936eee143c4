package dev.discern.benchmarks.growth;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/** Families of large models with four actions in each state, every candidate's row written out. */
enum Shape {
    /** Three random successors: it mixes equally fast at any size, and no memory access is near the last. */
    RANDOM("random"),
    /** As {@link #RANDOM}, but now and then the outcome is a trap, so that detection is certain from few states. */
    TRAPS("random with traps"),
    /** A walk on a line, with idle actions, whose only evidence lies at the far end. */
    CHAIN("a line"),
    /** Every state may follow every state. */
    DENSE("dense");

    private static final int ACTIONS = 4;
    private static final int ONE_INFORMATIVE_IN = 8;
    private static final int ONE_RISKY_IN = 2;

    final String label;

    Shape(String label) {
        this.label = label;
    }

    Path write(Path folder, int states, int candidates) throws IOException {
        Path file = folder.resolve(name() + "-" + states + "-" + candidates + ".csv");
        SplittableRandom random = new SplittableRandom(states);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("model,state,action,next,probability\n");
            for (int state = 0; state < states; state++) {
                for (int action = 0; action < ACTIONS; action++) {
                    int[] next = successors(state, action, states, random);
                    boolean differs = this == CHAIN ? state == states - 1 : random.nextInt(ONE_INFORMATIVE_IN) == 0;
                    int common = 100 + random.nextInt(300);
                    for (int candidate = 0; candidate < candidates; candidate++) {
                        String row = "m" + candidate + ",s" + state + ",a" + action + ",s";
                        int first = differs ? 100 + random.nextInt(300) : common;
                        if (this == DENSE) {
                            writeDense(row, states, first, out);
                        } else if (next.length == 1) {
                            out.write(row + next[0] + ",1\n");
                        } else {
                            out.write(row + next[0] + ",0." + first + "\n");
                            out.write(row + next[1] + ",0." + (500 - first) + "\n");
                            out.write(row + next[2] + ",0.5\n");
                        }
                    }
                }
            }
        }
        return file;
    }

    /** The first two states share a tenth, and all the others the rest. */
    private static void writeDense(String row, int states, int first, Writer out) throws IOException {
        out.write(row + "0," + first + "/5000\n" + row + "1," + (500 - first) + "/5000\n");
        for (int next = 2; next < states; next++) {
            out.write(row + next + ",9/" + 10 * (states - 2) + "\n");
        }
    }

    private int[] successors(int state, int action, int states, SplittableRandom random) {
        if (this == CHAIN) {
            int middle = Math.max(1, Math.min(states - 2, state));
            return switch (action) {
                case 0 -> new int[] {middle - 1, middle, middle + 1};
                case 1 -> new int[] {middle + 1, middle, middle - 1};
                case 2 -> new int[] {state};
                default -> new int[] {state ^ 1};
            };
        }
        int[] next = random.ints(0, states).distinct().limit(3).toArray();
        next[0] = this == TRAPS && random.nextInt(ONE_RISKY_IN) == 0 ? states : next[0];
        return next;
    }
}
