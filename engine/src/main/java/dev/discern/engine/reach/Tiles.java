package dev.discern.engine.reach;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.Mdp;
import dev.discern.engine.graph.Predecessors;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * States in short runs of consecutive numbers. In a regular tile each state is the one before it with every successor
 * one higher, as along a grid's row or a counter, so that its first state describes them all.
 *
 * @param firstState for each tile its first state, then the number of states
 * @param dependants for each tile those that read its values
 */
record Tiles(int[] firstState, BitSet regular, Predecessors dependants) {
    private static final int SHORTEST_REGULAR = 4;
    static final int LONGEST_REGULAR = 512;
    private static final int LONGEST_IRREGULAR = 16;

    /** No state in {@code exceptions} is in a regular tile. */
    static Tiles of(Mdp mdp, BitSet exceptions) {
        int states = mdp.graph().stateCount();
        IntArrayList first = new IntArrayList();
        BitSet regular = new BitSet();
        for (int state = 0; state < states; ) {
            int end = state + 1;
            while (end < states && end - state < LONGEST_REGULAR && follows(mdp, end, exceptions)) {
                end++;
            }
            int last = first.size() - 1;
            if (end - state >= SHORTEST_REGULAR) {
                regular.set(first.size());
                first.add(state);
            } else if (last < 0 || regular.get(last) || state - first.getInt(last) >= LONGEST_IRREGULAR) {
                first.add(state);
            }
            state = end;
        }
        first.add(states);
        int[] firstState = first.toIntArray();
        return new Tiles(firstState, regular, Predecessors.of(tileGraph(mdp.graph(), firstState)));
    }

    int count() {
        return firstState.length - 1;
    }

    private static boolean follows(Mdp mdp, int state, BitSet exceptions) {
        int[] firstChoice = mdp.graph().firstChoice();
        int[] firstEdge = mdp.graph().firstEdge();
        int choices = firstChoice[state] - firstChoice[state - 1];
        int edges = firstEdge[firstChoice[state]] - firstEdge[firstChoice[state - 1]];
        boolean same = firstChoice[state + 1] - firstChoice[state] == choices
                && !exceptions.get(state)
                && !exceptions.get(state - 1);
        for (int choice = firstChoice[state] + 1; same && choice <= firstChoice[state + 1]; choice++) {
            same = firstEdge[choice] - firstEdge[choice - choices] == edges;
        }
        for (int edge = firstEdge[firstChoice[state]]; same && edge < firstEdge[firstChoice[state + 1]]; edge++) {
            same = mdp.graph().successor()[edge] == mdp.graph().successor()[edge - edges] + 1
                    && mdp.probability()[edge] == mdp.probability()[edge - edges];
        }
        return same;
    }

    private static ChoiceGraph tileGraph(ChoiceGraph graph, int[] firstState) {
        int tiles = firstState.length - 1;
        int[] tileOf = new int[graph.stateCount()];
        for (int tile = 0; tile < tiles; tile++) {
            Arrays.fill(tileOf, firstState[tile], firstState[tile + 1], tile);
        }
        int[] first = new int[tiles + 1];
        int[] listedBy = new int[tiles];
        Arrays.fill(listedBy, -1);
        IntArrayList successors = new IntArrayList();
        for (int tile = 0; tile < tiles; tile++) {
            int end = graph.firstEdge()[graph.firstChoice()[firstState[tile + 1]]];
            for (int edge = graph.firstEdge()[graph.firstChoice()[firstState[tile]]]; edge < end; edge++) {
                int next = tileOf[graph.successor()[edge]];
                if (listedBy[next] != tile) {
                    listedBy[next] = tile;
                    successors.add(next);
                }
            }
            first[tile + 1] = successors.size();
        }
        return new ChoiceGraph(IntStream.rangeClosed(0, tiles).toArray(), first, successors.elements());
    }
}
