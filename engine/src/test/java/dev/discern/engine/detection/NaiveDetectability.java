package dev.discern.engine.detection;

import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import java.util.BitSet;

/** The definition, computed directly: every subset of the candidates, and a search for every pair. */
final class NaiveDetectability {
    private final Model model;
    private final MultiMdp mdp;
    private final BitSet[] winning;

    NaiveDetectability(Model model) {
        this.model = model;
        mdp = model.mdp();
        winning = new BitSet[1 << mdp.candidateCount()];
        for (int set = 1; set < winning.length; set++) {
            winning[set] = new BitSet();
            winning[set].set(0, mdp.states().size());
            winning[set].andNot(model.avoid());
            for (BitSet before = null; !winning[set].equals(before); ) {
                before = (BitSet) winning[set].clone();
                shrink(set);
            }
        }
    }

    BitSet states() {
        return winning[winning.length - 1];
    }

    BitSet statesAmong(int set) {
        return winning[set];
    }

    private void shrink(int set) {
        BitSet kept = reaching(set, choice -> true);
        for (int i = 0; i < mdp.candidateCount(); i++) {
            for (int j = 0; j < i; j++) {
                int first = i;
                int second = j;
                if ((set >> i & set >> j & 1) == 1 && model.groups().separates(i, j)) {
                    kept.and(reaching(set, choice -> progresses(set, choice, first, second)));
                }
            }
        }
        winning[set] = kept;
    }

    private BitSet reaching(int set, java.util.function.IntPredicate goal) {
        BitSet reaching = new BitSet();
        for (int round = 0; round <= mdp.states().size(); round++) {
            winning[set].stream().forEach(state -> {
                for (int choice = mdp.graph().firstChoice()[state];
                        choice < mdp.graph().firstChoice()[state + 1];
                        choice++) {
                    boolean allowed = true;
                    boolean leads = goal.test(choice);
                    for (int edge = mdp.graph().firstEdge()[choice];
                            edge < mdp.graph().firstEdge()[choice + 1];
                            edge++) {
                        int after = after(set, choice, edge);
                        int next = mdp.graph().successor()[edge];
                        allowed &= after == 0 || winning[after].get(next);
                        leads |= after == set && reaching.get(next);
                    }
                    if (allowed && leads) {
                        reaching.set(state);
                    }
                }
            });
        }
        return reaching;
    }

    private boolean progresses(int set, int choice, int first, int second) {
        for (int edge = mdp.graph().firstEdge()[choice]; edge < mdp.graph().firstEdge()[choice + 1]; edge++) {
            double p = mdp.probability(choice, first, edge);
            if (p != mdp.probability(choice, second, edge) || (p > 0 && after(set, choice, edge) != set)) {
                return true;
            }
        }
        return false;
    }

    private int after(int set, int choice, int edge) {
        return set & (int) mdp.support(choice, edge).word0();
    }
}
