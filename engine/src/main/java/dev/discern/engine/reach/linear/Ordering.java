package dev.discern.engine.reach.linear;

/**
 * An order of elimination, in groups of states that have the same neighbours when their turn comes.
 *
 * @param firstOfGroup where each group starts in {@code states}, then the number of states
 */
record Ordering(int[] states, int[] firstOfGroup) {
    /** All states at once, as a dense matrix. */
    static Ordering dense(int size) {
        int[] states = new int[size];
        for (int state = 0; state < size; state++) {
            states[state] = state;
        }
        return new Ordering(states, new int[] {0, size});
    }

    /** The multiplications for a group of {@code pivots} states with {@code boundary} neighbours. */
    static double cost(double pivots, double boundary) {
        return pivots * (pivots * pivots / 3 + pivots * boundary + boundary * boundary);
    }

    /** The same groups in another sequence. */
    Ordering rearranged(int[] groups) {
        Ordering result = new Ordering(new int[states.length], new int[firstOfGroup.length]);
        for (int i = 0; i < groups.length; i++) {
            int size = firstOfGroup[groups[i] + 1] - firstOfGroup[groups[i]];
            System.arraycopy(states, firstOfGroup[groups[i]], result.states, result.firstOfGroup[i], size);
            result.firstOfGroup[i + 1] = result.firstOfGroup[i] + size;
        }
        return result;
    }

    int groupCount() {
        return firstOfGroup.length - 1;
    }

    int[] positions() {
        int[] position = new int[states.length];
        for (int i = 0; i < states.length; i++) {
            position[states[i]] = i;
        }
        return position;
    }
}
