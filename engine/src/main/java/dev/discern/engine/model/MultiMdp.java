package dev.discern.engine.model;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.Mdp;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Candidate MDPs over the same states and actions. {@link MultiMdpBuilder} makes and validates one. A single candidate
 * is a plain MDP, which serves for reach-avoid but not for detection.
 *
 * @param graph every transition that some candidate allows. A state's choices are in ascending order of action, and a
 *     choice's edges in ascending order of successor
 * @param actionOf for each choice its action, or {@link #NO_ACTION} for the loop of an absorbing state
 */
public record MultiMdp(Names candidates, Names states, Names actions, ChoiceGraph graph, int[] actionOf, Rows rows) {
    public static final int NO_ACTION = -1;
    public static final int ABSENT = -1;

    public int candidateCount() {
        return candidates.size();
    }

    /** The choice that applies an action in a state, or {@link #ABSENT}. An absorbing state takes any action. */
    public int choiceOf(int state, int action) {
        int first = graph.firstChoice()[state];
        if (actionOf[first] == NO_ACTION) {
            return first;
        }
        return Math.max(ABSENT, Arrays.binarySearch(actionOf, first, graph.firstChoice()[state + 1], action));
    }

    /** The edge of a choice that leads to a state, or {@link #ABSENT} if no candidate allows it. */
    public int edgeOf(int choice, int next) {
        int[] firstEdge = graph.firstEdge();
        return Math.max(ABSENT, Arrays.binarySearch(graph.successor(), firstEdge[choice], firstEdge[choice + 1], next));
    }

    /** Whether all candidates behave alike under a choice, so that its outcome is no evidence. */
    public boolean isShared(int choice) {
        return rows.sharingOf()[choice] == 0;
    }

    /** A candidate's row under a choice. Two candidates behave alike there exactly if their rows are the same. */
    public int rowOf(int choice, int candidate) {
        return rows.sharings()[rows.sharingOf()[choice]][candidate] & 0xFF;
    }

    /** Added to an edge of the choice, this gives the index of the candidate's probability in the rows' entries. */
    public int entryOffset(int choice, int candidate) {
        int first = graph.firstEdge()[choice];
        return rows.firstEntry()[choice] + rowOf(choice, candidate) * (graph.firstEdge()[choice + 1] - first) - first;
    }

    public double probability(int choice, int candidate, int edge) {
        return rows.entries()[entryOffset(choice, candidate) + edge];
    }

    /** The candidates that allow an edge of a choice. */
    public CandidateSet support(int choice, int edge) {
        return CandidateSet.where(candidateCount(), candidate -> probability(choice, candidate, edge) > 0);
    }

    /** One candidate as a plain MDP, with the same numbering of states and choices. */
    public Mdp candidate(int candidate) {
        int[] firstEdge = new int[graph.choiceCount() + 1];
        IntArrayList successor = new IntArrayList(graph.edgeCount());
        DoubleArrayList probabilities = new DoubleArrayList(graph.edgeCount());
        for (int choice = 0; choice < graph.choiceCount(); choice++) {
            for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
                double probability = probability(choice, candidate, edge);
                if (probability > 0) {
                    successor.add(graph.successor()[edge]);
                    probabilities.add(probability);
                }
            }
            firstEdge[choice + 1] = successor.size();
        }
        successor.trim();
        probabilities.trim();
        return new Mdp(new ChoiceGraph(graph.firstChoice(), firstEdge, successor.elements()), probabilities.elements());
    }
}
