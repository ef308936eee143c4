package dev.discern.engine.detection;

import dev.discern.engine.graph.ChoiceGraph;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Some of a model's states, with all their choices, numbered from 0 in the model's order: their local numbers. */
public final class Region {
    public static final int OUTSIDE = -1;

    private final ChoiceGraph model;
    private final int[] states;
    private final int[] firstChoice;

    /** Takes the states in ascending order. */
    public Region(ChoiceGraph model, int[] states) {
        this.model = model;
        this.states = states;
        if (isWhole()) {
            firstChoice = model.firstChoice();
        } else {
            firstChoice = new int[states.length + 1];
            for (int local = 0; local < states.length; local++) {
                int choices = model.firstChoice()[states[local] + 1] - model.firstChoice()[states[local]];
                firstChoice[local + 1] = firstChoice[local] + choices;
            }
        }
    }

    static Region whole(ChoiceGraph model) {
        return new Region(model, IntStream.range(0, model.stateCount()).toArray());
    }

    boolean isWhole() {
        return states.length == model.stateCount();
    }

    public int size() {
        return states.length;
    }

    /** For each local state, the model's. */
    public int[] states() {
        return states;
    }

    /** For each local state its first local choice, then their number. */
    public int[] firstChoice() {
        return firstChoice;
    }

    public int choiceCount() {
        return firstChoice[states.length];
    }

    /** The local number of one of the model's states, or {@link #OUTSIDE}. */
    public int localOf(int state) {
        return isWhole() ? state : Math.max(OUTSIDE, Arrays.binarySearch(states, state));
    }

    /** The model's number for a local choice of a local state. */
    public int modelChoice(int local, int localChoice) {
        return model.firstChoice()[states[local]] + localChoice - firstChoice[local];
    }
}
