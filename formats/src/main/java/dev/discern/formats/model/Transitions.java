package dev.discern.formats.model;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.model.MultiMdpBuilder;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;

/** Lists a model's transitions for writing, such that reading them keeps the candidates' order and the first state. */
final class Transitions {
    @FunctionalInterface
    interface Sink {
        void accept(String candidate, String state, String action, String next, double probability) throws IOException;
    }

    private Transitions() {}

    static void list(MultiMdp mdp, Sink sink) throws IOException {
        ChoiceGraph graph = mdp.graph();
        BitSet entered = entered(mdp);
        boolean introduced = false;
        for (int state = 0; state < graph.stateCount(); state++) {
            String name = mdp.states().name(state);
            for (int choice = graph.firstChoice()[state]; choice < graph.firstChoice()[state + 1]; choice++) {
                if (mdp.actionOf()[choice] == MultiMdp.NO_ACTION) {
                    if (state == 0 || !entered.get(state)) {
                        // An absent transition still names its state, and puts the first one first.
                        sink.accept(
                                MultiMdpBuilder.WILDCARD, name, mdp.actions().name(0), name, 0);
                    }
                } else if (introduced && mdp.isShared(choice) && mdp.candidateCount() > 1) {
                    listRow(mdp, name, choice, MultiMdpBuilder.EVERYONE, sink);
                } else {
                    for (int candidate = 0; candidate < mdp.candidateCount(); candidate++) {
                        listRow(mdp, name, choice, candidate, sink);
                    }
                    introduced = true;
                }
            }
        }
    }

    private static BitSet entered(MultiMdp mdp) {
        BitSet entered = new BitSet();
        int[] firstEdge = mdp.graph().firstEdge();
        for (int choice = 0; choice < mdp.graph().choiceCount(); choice++) {
            if (mdp.actionOf()[choice] != MultiMdp.NO_ACTION) {
                Arrays.stream(mdp.graph().successor(), firstEdge[choice], firstEdge[choice + 1])
                        .forEach(entered::set);
            }
        }
        return entered;
    }

    private static void listRow(MultiMdp mdp, String state, int choice, int candidate, Sink sink) throws IOException {
        boolean everyone = candidate == MultiMdpBuilder.EVERYONE;
        String name = everyone ? MultiMdpBuilder.WILDCARD : mdp.candidates().name(candidate);
        String action = mdp.actions().name(mdp.actionOf()[choice]);
        for (int edge = mdp.graph().firstEdge()[choice]; edge < mdp.graph().firstEdge()[choice + 1]; edge++) {
            double probability = mdp.probability(choice, everyone ? 0 : candidate, edge);
            if (probability > 0) {
                sink.accept(name, state, action, mdp.states().name(mdp.graph().successor()[edge]), probability);
            }
        }
    }
}
