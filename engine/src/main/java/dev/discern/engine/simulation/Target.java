package dev.discern.engine.simulation;

import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import java.util.random.RandomGenerator;

/** A simulated target, which follows one candidate from one of the model's initial states. */
public final class Target {
    private final MultiMdp mdp;
    private final RandomGenerator random;
    private int candidate;
    private int state;

    public Target(Model model, int candidate, RandomGenerator random) {
        this.mdp = model.mdp();
        this.random = random;
        this.candidate = candidate;
        double[] initial = model.start().probabilities();
        state = model.start().states()[draw(initial, 0, initial.length, random)];
    }

    /** A target whose candidate is drawn from the prior. */
    public static Target fromPrior(Model model, RandomGenerator random) {
        return new Target(model, draw(model.prior(), 0, model.prior().length, random), random);
    }

    public int candidate() {
        return candidate;
    }

    public int state() {
        return state;
    }

    /** From now on the target follows another candidate. */
    public void become(int other) {
        candidate = other;
    }

    /** Applies a choice of the current state, and gives the edge that the target took. */
    public int move(int choice) {
        int offset = mdp.entryOffset(choice, candidate);
        int[] firstEdge = mdp.graph().firstEdge();
        int edge =
                draw(mdp.rows().entries(), offset + firstEdge[choice], offset + firstEdge[choice + 1], random) - offset;
        state = mdp.graph().successor()[edge];
        return edge;
    }

    private static int draw(double[] probabilities, int from, int to, RandomGenerator random) {
        double rest = random.nextDouble();
        int drawn = from;
        for (int i = from; i < to && rest >= 0; i++) {
            if (probabilities[i] > 0) {
                drawn = i;
                rest -= probabilities[i];
            }
        }
        return drawn;
    }
}
