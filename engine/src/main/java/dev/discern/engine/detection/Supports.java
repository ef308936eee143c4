package dev.discern.engine.detection;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.MultiMdp;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** For each edge, the candidates that allow it. It takes no room in a model where all allow the same. */
final class Supports {
    private final List<CandidateSet> distinct = new ArrayList<>();
    private int[] indexOf = new int[0];

    Supports(MultiMdp mdp) {
        distinct.add(CandidateSet.all(mdp.candidateCount()));
        Object2IntOpenHashMap<CandidateSet> known = new Object2IntOpenHashMap<>();
        known.put(distinct.get(0), 0);
        ChoiceGraph graph = mdp.graph();
        for (int choice = 0; choice < graph.choiceCount(); choice++) {
            if (!hasZero(mdp, choice)) {
                continue;
            }
            if (indexOf.length == 0) {
                indexOf = new int[graph.edgeCount()];
            }
            for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
                CandidateSet support = mdp.support(choice, edge);
                indexOf[edge] = known.getOrDefault(support, distinct.size());
                if (indexOf[edge] == distinct.size()) {
                    known.put(support, distinct.size());
                    distinct.add(support);
                }
            }
        }
    }

    /** Whether no transition rules out any candidate. */
    boolean areAllFull() {
        return indexOf.length == 0;
    }

    CandidateSet of(int edge) {
        return distinct.get(areAllFull() ? 0 : indexOf[edge]);
    }

    private static boolean hasZero(MultiMdp mdp, int choice) {
        int[] firstEntry = mdp.rows().firstEntry();
        for (int entry = firstEntry[choice]; entry < firstEntry[choice + 1]; entry++) {
            if (mdp.rows().entries()[entry] == 0) {
                return true;
            }
        }
        return false;
    }
}
