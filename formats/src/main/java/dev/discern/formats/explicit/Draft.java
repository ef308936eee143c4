package dev.discern.formats.explicit;

import dev.discern.engine.graph.Mdp;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;

/** An MDP whose labels, names and rewards are still being read. */
final class Draft {
    static final int MAX_LABELS = 10_000;

    final Mdp mdp;
    final Map<String, BitSet> labels = new LinkedHashMap<>();
    final Map<String, double[]> rewards = new LinkedHashMap<>();
    private final ActionNames actions;
    StateNames states;

    Draft(Mdp mdp, ActionNames actions) {
        this.mdp = mdp;
        this.actions = actions;
        states = StateNames.numbers(mdp.graph().stateCount());
    }

    static BitSet label(Map<String, BitSet> labels, String name, Text text) {
        if (labels.size() >= MAX_LABELS && !labels.containsKey(name)) {
            throw text.fault("more labels than the limit of " + MAX_LABELS);
        }
        return labels.computeIfAbsent(name, any -> new BitSet());
    }

    /** Reads the number of a state that exists. */
    int state(Text text) {
        int state = text.integer("a state's number");
        if (state >= states.count()) {
            throw text.fault("there is no state " + state + ": the transitions have " + states.count() + ", from 0");
        }
        return state;
    }

    /** The start is the first state labelled as initial, or else state 0. */
    LabelledMdp finish() {
        int initial = labels.getOrDefault(LabelledMdp.INITIAL, new BitSet()).nextSetBit(0);
        return new LabelledMdp(mdp, states, actions, labels, rewards, LabelledMdp.startAt(Math.max(0, initial)));
    }
}
