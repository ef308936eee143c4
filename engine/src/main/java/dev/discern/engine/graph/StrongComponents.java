package dev.discern.engine.graph;

import java.util.BitSet;

/**
 * The strongly connected components of a graph, in reverse topological order: an edge never leads to a component with a
 * higher number. Every state is in one. Linear time.
 */
public final class StrongComponents {
    private final int[] componentOf;
    private final int[] members;
    private final int[] firstMember;
    private int count;

    private StrongComponents(int states) {
        componentOf = new int[states];
        members = new int[states];
        firstMember = new int[states + 1];
    }

    /** The components under the edges of the given choices. */
    public static StrongComponents of(ChoiceGraph graph, BitSet choices) {
        StrongComponents components = new StrongComponents(graph.stateCount());
        int firstSource = Sources.remove(graph, choices, components.componentOf, components.members);
        if (firstSource > 0) {
            components.search(new ComponentSearch(graph, choices));
        }
        components.addSingles(firstSource);
        return components;
    }

    public int count() {
        return count;
    }

    /** For each state, its component. */
    public int[] componentOf() {
        return componentOf;
    }

    /** All states, component after component. */
    public int[] members() {
        return members;
    }

    /** Where a component starts in {@link #members}; for {@link #count}, the number of states. */
    public int firstMember(int component) {
        return firstMember[component];
    }

    public int size(int component) {
        return firstMember[component + 1] - firstMember[component];
    }

    /** Until a state is found, its entry in {@code componentOf} is 0 only if it was removed as a source. */
    private void search(ComponentSearch search) {
        ComponentSearch.Listener listener = this::add;
        for (int state = 0; state < members.length; state++) {
            if (componentOf[state] > 0 && !search.isClosed(state)) {
                search.run(state, ComponentSearch.UNLIMITED, listener);
            }
        }
    }

    private void addSingles(int from) {
        for (int at = from; at < members.length; at++) {
            componentOf[members[at]] = count;
            firstMember[++count] = at + 1;
        }
    }

    private boolean add(int[] states, int from, int to) {
        int end = firstMember[count];
        for (int i = to - 1; i >= from; i--) {
            componentOf[states[i]] = count;
            members[end++] = states[i];
        }
        firstMember[++count] = end;
        return true;
    }
}
