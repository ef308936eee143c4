package dev.discern.engine.policy;

import dev.discern.engine.model.MultiMdp;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.stream.IntStream;

/** The planes of one state while a {@link Lookahead} is being made, with a count of how often each was the lowest. */
final class Planes {
    private final int candidates;
    private float[] costs = new float[0];
    private int[] choice = new int[0];
    private int[] uses = new int[0];
    private int size;
    private float lowestCost;

    Planes(MultiMdp mdp) {
        candidates = mdp.candidateCount();
    }

    int size() {
        return size;
    }

    /** The plane that is lowest at some weights, or -1 if there is none; {@link #lowestCost} is then its height. */
    int lowest(float[] weights) {
        int best = -1;
        float least = Float.POSITIVE_INFINITY;
        for (int plane = 0, at = 0; plane < size; plane++) {
            float cost = 0;
            for (int candidate = 0; candidate < candidates; candidate++) {
                cost += weights[candidate] * costs[at++];
            }
            if (cost < least) {
                least = cost;
                best = plane;
            }
        }
        lowestCost = least;
        return best;
    }

    float lowestCost() {
        return lowestCost;
    }

    int choice(int plane) {
        return choice[plane];
    }

    float cost(int plane, int candidate) {
        return costs[plane * candidates + candidate];
    }

    void use(int plane) {
        uses[plane]++;
    }

    void add(int firstChoice, float[] plane) {
        costs = FloatArrays.grow(costs, (size + 1) * candidates);
        choice = IntArrays.grow(choice, size + 1);
        uses = IntArrays.grow(uses, size + 1);
        System.arraycopy(plane, 0, costs, size * candidates, candidates);
        choice[size] = firstChoice;
        uses[size++] = 1;
    }

    /** Keeps the most used planes, and lets old use fade. */
    void prune(int most) {
        int[] order = IntStream.range(0, size).toArray();
        int[] oldUses = uses.clone();
        int[] oldChoice = choice.clone();
        float[] oldCosts = costs.clone();
        IntArrays.stableSort(order, (a, b) -> oldUses[a] != oldUses[b] ? oldUses[b] - oldUses[a] : b - a);
        size = Math.min(size, most);
        for (int plane = 0; plane < size; plane++) {
            System.arraycopy(oldCosts, order[plane] * candidates, costs, plane * candidates, candidates);
            choice[plane] = oldChoice[order[plane]];
            uses[plane] = oldUses[order[plane]] / 4;
        }
    }

    void appendTo(IntArrayList allChoices, FloatArrayList allCosts) {
        allChoices.addElements(allChoices.size(), choice, 0, size);
        allCosts.addElements(allCosts.size(), costs, 0, size * candidates);
    }
}
