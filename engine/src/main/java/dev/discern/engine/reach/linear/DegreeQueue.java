package dev.discern.engine.reach.linear;

import java.util.Arrays;

/** States in buckets by degree, each operation in constant amortised time. */
final class DegreeQueue {
    private static final int NONE = -1;

    private final int[] head;
    private final int[] next;
    private final int[] previous;
    private final int[] degree;
    private int least;

    DegreeQueue(int size) {
        head = new int[size + 1];
        next = new int[size];
        previous = new int[size];
        degree = new int[size];
        Arrays.fill(head, NONE);
    }

    /** The degree with which a state was last added. */
    int degree(int state) {
        return degree[state];
    }

    void add(int state, int newDegree) {
        degree[state] = newDegree;
        next[state] = head[newDegree];
        previous[state] = NONE;
        if (next[state] != NONE) {
            previous[next[state]] = state;
        }
        head[newDegree] = state;
        least = Math.min(least, newDegree);
    }

    void remove(int state) {
        if (next[state] != NONE) {
            previous[next[state]] = previous[state];
        }
        if (previous[state] == NONE) {
            head[degree[state]] = next[state];
        } else {
            next[previous[state]] = next[state];
        }
    }

    /** Removes a state of least degree; there must be one. */
    int poll() {
        while (head[least] == NONE) {
            least++;
        }
        int state = head[least];
        remove(state);
        return state;
    }
}
