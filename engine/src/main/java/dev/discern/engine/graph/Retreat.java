package dev.discern.engine.graph;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Gives up every state that has no option left, and every option that may lead to such a state, until nothing changes.
 * The states of an end component pool their options and are given up together. Linear time; for one use.
 */
final class Retreat {
    private static final int LAST = -1;
    private static final int ENDLESS = Integer.MAX_VALUE;

    private final Predecessors predecessors;
    private final BitSet options;
    /** For each state, the first of its pool; the others follow through {@code nextInPool}. */
    private final int[] head;

    private final int[] nextInPool;
    private final int[] optionsLeft;

    /** Takes over {@code options}. */
    Retreat(Predecessors predecessors, BitSet options, @Nullable EndComponents pools) {
        this.predecessors = predecessors;
        this.options = options;
        int states = predecessors.graph().stateCount();
        head = new int[states];
        nextInPool = new int[states];
        optionsLeft = new int[states];
        Arrays.setAll(head, state -> state);
        Arrays.fill(nextInPool, LAST);
        if (pools != null) {
            pool(pools);
        }
        options.stream().forEach(choice -> optionsLeft[head[predecessors.stateOf()[choice]]]++);
        // With a last bit that stays set, clearing another never scans for the highest.
        options.set(predecessors.graph().choiceCount());
    }

    /** The states that are not given up; those in {@code secure} never are. */
    BitSet survivors(BitSet secure) {
        secure.stream().forEach(state -> optionsLeft[head[state]] = ENDLESS);
        int[] lost = new int[head.length];
        int end = 0;
        for (int state = 0; state < head.length; state++) {
            if (head[state] == state && optionsLeft[state] == 0) {
                lost[end++] = state;
            }
        }
        for (int next = 0; next < end; next++) {
            for (int state = lost[next]; state != LAST; state = nextInPool[state]) {
                end = dropEntering(state, lost, end);
            }
        }
        BitSet survivors = new BitSet(head.length);
        for (int state = 0; state < head.length; state++) {
            if (optionsLeft[head[state]] > 0) {
                survivors.set(state);
            }
        }
        return survivors;
    }

    private int dropEntering(int state, int[] lost, int lostCount) {
        int end = lostCount;
        for (int at = predecessors.firstEntering()[state]; at < predecessors.firstEntering()[state + 1]; at++) {
            int choice = predecessors.entering()[at];
            if (options.get(choice)) {
                options.clear(choice);
                int pool = head[predecessors.stateOf()[choice]];
                if (--optionsLeft[pool] == 0) {
                    lost[end++] = pool;
                }
            }
        }
        return end;
    }

    private void pool(EndComponents pools) {
        int[] first = new int[pools.count()];
        Arrays.fill(first, LAST);
        for (int state = 0; state < head.length; state++) {
            int component = pools.componentOf()[state];
            if (component != EndComponents.NONE && first[component] == LAST) {
                first[component] = state;
            } else if (component != EndComponents.NONE) {
                head[state] = first[component];
                nextInPool[state] = nextInPool[head[state]];
                nextInPool[head[state]] = state;
            }
        }
    }
}
