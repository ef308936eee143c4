package dev.discern.engine.track;

import dev.discern.engine.model.MultiMdp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Keeps a track's highlights ranked for its leading group, and puts them into the user's names. */
record Explainer(MultiMdp mdp, Likelihoods likelihoods, VerdictRule rule) {
    /** Notes an event whose likelihoods are in the step. */
    void note(Highlights highlights, long seq, int event, Step step) {
        float ratio = (float) rule.ratio(step.likelihood, step.leader);
        follow(highlights, step);
        if (ratio != 1) {
            highlights.offer(seq, event, ratio);
        }
    }

    /** What spoke most for the step's leader, heaviest first. */
    List<Highlight> list(Highlights highlights, Step step) {
        follow(highlights, step);
        List<Highlight> list = new ArrayList<>();
        for (int i = 0; i < Math.min(highlights.size(), Highlights.SHOWN) && highlights.ratio(i) > 1; i++) {
            list.add(named(highlights.seq(i), highlights.event(i), highlights.ratio(i)));
        }
        return list;
    }

    private void follow(Highlights highlights, Step step) {
        if (highlights.leader() != step.leader) {
            highlights.follow(step.leader, event -> ratio(event, step.leader, step.likelihood));
        }
    }

    private double ratio(int event, int group, double[] scratch) {
        if (event < 0) {
            likelihoods.ofEnding(Highlights.ending(event), scratch);
        } else {
            int choice = owner(mdp.graph().firstEdge(), event);
            likelihoods.ofEdge(owner(mdp.graph().firstChoice(), choice), choice, event, scratch, scratch);
        }
        return rule.ratio(scratch, group);
    }

    private Highlight named(long seq, int event, double ratio) {
        if (event < 0) {
            return new Highlight(seq, mdp.states().name(Highlights.ending(event)), null, null, ratio);
        }
        int choice = owner(mdp.graph().firstEdge(), event);
        int action = mdp.actionOf()[choice];
        return new Highlight(
                seq,
                mdp.states().name(owner(mdp.graph().firstChoice(), choice)),
                action == MultiMdp.NO_ACTION ? null : mdp.actions().name(action),
                mdp.states().name(mdp.graph().successor()[event]),
                ratio);
    }

    private static int owner(int[] first, int member) {
        int found = Arrays.binarySearch(first, member);
        return found >= 0 ? found : -found - 2;
    }
}
