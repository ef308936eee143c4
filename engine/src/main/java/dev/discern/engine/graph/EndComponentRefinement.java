package dev.discern.engine.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds maximal end components by dropping the choices that leave a strongly connected component, until none does.
 *
 * <p>Whole passes alone take quadratic time on a chain, where each frees only the last link. So between passes, short
 * searches from the states that lost a choice peel small closed components off, as in Chatterjee and Henzinger's
 * lock-step search. Searches that find nothing cost no more than the pass before them, and may go further each round.
 */
final class EndComponentRefinement {
    private static final int FIRST_BUDGET = 64;
    private static final int BUDGET_GROWTH = 4;

    private final ChoiceGraph graph;
    private final BitSet live;
    private final ComponentSearch search;
    private final int[] componentOf;
    /** For each state, a name for the strongly connected component in which it was last found. */
    private final int[] block;

    private final IntArrayList unsettled = new IntArrayList();
    private final IntArrayList weakened = new IntArrayList();
    private @Nullable Predecessors predecessors;
    private int count;
    private long passEdges;

    EndComponentRefinement(ChoiceGraph graph, BitSet choices, @Nullable Predecessors predecessors) {
        this.graph = graph;
        this.predecessors = predecessors;
        live = (BitSet) choices.clone();
        // With a last bit that stays set, clearing another never scans for the highest.
        live.set(graph.choiceCount());
        search = new ComponentSearch(graph, live);
        componentOf = new int[graph.stateCount()];
        block = new int[graph.stateCount()];
        Arrays.fill(componentOf, EndComponents.NONE);
        Arrays.fill(block, -1);
    }

    EndComponents run() {
        ComponentSearch.Listener split = this::split;
        for (int state = 0; state < graph.stateCount(); state++) {
            searchFrom(state, split);
        }
        long budget = FIRST_BUDGET;
        while (!unsettled.isEmpty()) {
            int[] states = unsettled.toIntArray();
            unsettled.clear();
            for (int state : states) {
                search.reopen(state);
                block[state] = -1;
            }
            peel(budget);
            budget = Math.min(budget * BUDGET_GROWTH, FIRST_BUDGET + 16 * (long) Math.sqrt((double) passEdges));
            passEdges = 0;
            for (int state : states) {
                searchFrom(state, split);
            }
        }
        live.clear(graph.choiceCount());
        return new EndComponents(count, componentOf, live);
    }

    private void searchFrom(int state, ComponentSearch.Listener listener) {
        if (!search.isClosed(state)) {
            search.run(state, ComponentSearch.UNLIMITED, listener);
        }
    }

    /** Drops the choices that leave a strongly connected component, and settles it if it cannot fall apart. */
    private boolean split(int[] states, int from, int to) {
        name(states, from, to);
        int before = weakened.size();
        for (int i = from; i < to; i++) {
            if (dropLeaving(states[i]) && to - from > 1) {
                weakened.add(states[i]);
            }
        }
        if (weakened.size() == before) {
            settle(states, from, to);
        } else {
            unsettled.addElements(unsettled.size(), states, from, to - from);
        }
        return true;
    }

    private void name(int[] states, int from, int to) {
        for (int i = from; i < to; i++) {
            block[states[i]] = states[from];
        }
    }

    private boolean dropLeaving(int state) {
        boolean dropped = false;
        for (int choice = graph.firstChoice()[state]; choice < graph.firstChoice()[state + 1]; choice++) {
            int end = live.get(choice) ? graph.firstEdge()[choice + 1] : 0;
            for (int edge = graph.firstEdge()[choice]; edge < end; edge++) {
                passEdges++;
                if (block[graph.successor()[edge]] != block[state]) {
                    live.clear(choice);
                    dropped = true;
                    break;
                }
            }
        }
        return dropped;
    }

    private void settle(int[] states, int from, int to) {
        if (graph.firstOf(states[from], live) >= 0) {
            for (int i = from; i < to; i++) {
                componentOf[states[i]] = count;
            }
            count++;
        }
    }

    private void peel(long budget) {
        Predecessors backwards = predecessors == null ? Predecessors.of(graph, live) : predecessors;
        predecessors = backwards;
        ComponentSearch.Listener detach = (states, from, to) -> detach(backwards, states, from, to);
        IntArrayList doubtful = new IntArrayList();
        long credit = passEdges + budget;
        while (!weakened.isEmpty() || (credit > 0 && !doubtful.isEmpty())) {
            // States with no choice left go first: they cost nothing, and often take the others with them.
            boolean searching = weakened.isEmpty();
            int state = searching ? doubtful.popInt() : weakened.popInt();
            if (search.isClosed(state)) {
                continue;
            }
            if (searching || graph.firstOf(state, live) < 0) {
                search.run(state, searching ? budget : ComponentSearch.UNLIMITED, detach);
                credit += search.isClosed(state) ? (searching ? 2 * budget : 0) : -budget;
            } else {
                doubtful.add(state);
            }
        }
    }

    /** The first component that a search finds has no way out: settles it, and drops the choices that enter it. */
    private boolean detach(Predecessors backwards, int[] states, int from, int to) {
        settle(states, from, to);
        for (int i = from; i < to; i++) {
            int state = states[i];
            for (int at = backwards.firstEntering()[state]; at < backwards.firstEntering()[state + 1]; at++) {
                int choice = backwards.entering()[at];
                if (live.get(choice) && !search.isClosed(backwards.stateOf()[choice])) {
                    live.clear(choice);
                    weakened.add(backwards.stateOf()[choice]);
                }
            }
        }
        return false;
    }
}
