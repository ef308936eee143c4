package dev.discern.engine.track;

import dev.discern.engine.model.Endings;
import dev.discern.engine.model.Learned;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import java.util.Arrays;
import java.util.List;

/** Takes in the evidence of transitions and endings, and raises the detections that follow from it. */
final class Inference {
    /** An episode of poor fit lasts until the odds against some candidate are this low, so that it does not flicker. */
    private static final double FITS_AGAIN = 0.01;

    private final Model model;
    private final MultiMdp mdp;
    private final TrackerOptions options;
    private final boolean switching;
    private final Likelihoods likelihoods;
    private final VerdictRule rule;
    private final Explainer explainer;
    private final double misfitLevel;

    Inference(Model model, Endings endings, TrackerOptions options) {
        this.model = model;
        this.options = options;
        mdp = model.mdp();
        switching = options.switchingRate() > 0;
        likelihoods = new Likelihoods(model, endings, options.sensorErrorRate());
        rule = new VerdictRule(model);
        explainer = new Explainer(mdp, likelihoods, rule);
        Learned learned = model.settings().learned();
        misfitLevel = learned == null ? Tracker.MISFIT_LEVEL : learned.misfitLevel();
    }

    /** Fills in the step from the track as it is. */
    void read(Track track, Step step) {
        rule.weigh(track, step);
        step.state = track.state;
        step.verdict = track.verdict;
    }

    /** Puts the track in a state with no evidence of how it came there. */
    void place(Track track, int state, Step step) {
        track.state = state;
        track.set(Track.SUSPECT, false);
        read(track, step);
        if (state == Track.UNKNOWN_STATE) {
            unexplained(track, Track.LOST, Cause.UNKNOWN_STATE, step);
        }
    }

    /** Takes a transition between known states; the choice is {@link MultiMdp#ABSENT} if the state lacks the action. */
    void move(Track track, int choice, int next, Step step) {
        int edge = choice == MultiMdp.ABSENT ? MultiMdp.ABSENT : mdp.edgeOf(choice, next);
        if (track.is(Track.SUSPECT)) {
            place(track, next, step);
        } else if (edge != MultiMdp.ABSENT) {
            follow(track, choice, edge, step);
        } else if (likelihoods.stray() > 0) {
            stray(track, choice, next, step);
        } else {
            impossible(track, next, step);
        }
    }

    /** Takes the evidence that the track ended where it is. */
    void end(Track track, Step step) {
        if (likelihoods.knowsEndings() && track.state != Track.UNKNOWN_STATE && !track.is(Track.SUSPECT)) {
            likelihoods.ofEnding(track.state, step.likelihood);
            if (track.evidence.survives(step.likelihood)) {
                absorb(track, Highlights.ending(track.state), step);
            }
        }
    }

    /** Adds what only a detection shows. */
    void explain(Track track, Step step) {
        step.highlights = track.highlights == null ? List.of() : explainer.list(track.highlights, step);
        Learned learned = model.settings().learned();
        // The rates were measured without switching, which makes a verdict easier to come by.
        step.errorRate = learned == null || learned.errorRates() == null || switching || step.verdict == Step.NONE
                ? null
                : learned.errorRates().get(model.groups().names().name(step.verdict));
    }

    private void follow(Track track, int choice, int edge, Step step) {
        int next = mdp.graph().successor()[edge];
        likelihoods.ofEdge(track.state, choice, edge, step.probabilities, step.likelihood);
        if (switching) {
            allowSwitch(track, step.evidence);
        }
        if (!track.evidence.survives(step.likelihood)) {
            impossible(track, next, step);
            return;
        }
        track.state = next;
        track.set(Track.LOST, false);
        absorb(track, edge, step);
        testFit(track, choice, edge - mdp.graph().firstEdge()[choice], step);
    }

    /** A sensor error, or a transition that the log never showed: no evidence, unless there are too many. */
    private void stray(Track track, int choice, int next, Step step) {
        place(track, next, step);
        track.set(Track.SUSPECT, options.sensorErrorRate() > 0);
        Arrays.fill(step.probabilities, 0);
        testFit(track, choice, -1, step);
    }

    private void impossible(Track track, int next, Step step) {
        place(track, next, step);
        unexplained(track, Track.LOST, Cause.IMPOSSIBLE_TRANSITION, step);
    }

    private void allowSwitch(Track track, double[] scratch) {
        if (track.posterior == null) {
            track.evidence.read(scratch);
            track.posterior = new Weights(scratch.length);
            track.posterior.multiply(scratch);
            track.posterior.multiply(model.prior());
        }
        track.evidence.mix(options.switchingRate(), scratch);
        track.posterior.mix(options.switchingRate(), scratch);
        if (track.fit != null) {
            track.fit.allowSwitch();
        }
    }

    private void absorb(Track track, int event, Step step) {
        track.evidence.multiply(step.likelihood);
        if (track.posterior != null) {
            track.posterior.multiply(step.likelihood);
        }
        read(track, step);
        // An observation is judged once: a transition that is followed by an ending gives way to the two together.
        int before = step.verdictBefore;
        track.verdict = step.leader != before && rule.isMet(track, step) ? step.leader : before;
        step.judge(track.verdict);
        if (track.highlights != null) {
            explainer.note(track.highlights, track.seq(), event, step);
        }
    }

    private void testFit(Track track, int choice, int outcome, Step step) {
        if (track.fit == null) {
            return;
        }
        int outcomes = choice == MultiMdp.ABSENT ? 0 : likelihoods.outcomes(choice);
        track.fit.bet(track.steps, choice, outcome, outcomes, step.probabilities, likelihoods.stray());
        step.misfit = track.fit.misfit(
                step, switching, track.is(Track.MISFIT) ? 0 : Math.min(misfitLevel, Tracker.MISFIT_LEVEL));
        if (step.misfit >= misfitLevel) {
            unexplained(track, Track.MISFIT, Cause.POOR_FIT, step);
        } else if (step.misfit < FITS_AGAIN) {
            track.set(Track.MISFIT, false);
        }
    }

    private static void unexplained(Track track, int episode, Cause cause, Step step) {
        if (!track.is(episode)) {
            step.raise(Kind.UNEXPLAINED);
            step.unexplained = cause;
            track.set(episode, true);
        }
    }
}
