package dev.discern.engine.track;

import dev.discern.engine.BadInputException;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Endings;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.model.Names;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Applies observations to tracks. It keeps nothing between calls and is safe to share between threads. Monitors call
 * {@link #observe}, in the user's names; simulation and evaluation call {@link #begin}, {@link #move} and their like,
 * by index.
 */
public final class Tracker {
    /** The odds against every candidate that raise {@code unexplained}, which makes 1% of false alarms at most. */
    public static final double MISFIT_LEVEL = 100;

    private static final int ACTIONS_IN_MESSAGE = 8;
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private final Model model;
    private final MultiMdp mdp;
    private final Advisor advisor;
    private final TrackerOptions options;
    private final Inference inference;
    private final CandidateSet everyone;

    public Tracker(Model model, Advisor advisor, TrackerOptions options) {
        this(model, advisor, options, model.endings());
    }

    private Tracker(Model model, Advisor advisor, TrackerOptions options, Endings endings) {
        if (model.groups().count() < 2) {
            throw new BadInputException("the model has one candidate, and monitoring needs two or more");
        }
        this.model = model;
        this.advisor = advisor;
        this.options = options;
        mdp = model.mdp();
        inference = new Inference(model, endings, options);
        everyone = CandidateSet.all(mdp.candidateCount());
    }

    /** A tracker for recorded tracks, whose actions were chosen long ago. */
    public static Tracker withoutPolicy(Model model, TrackerOptions options) {
        int[] firstChoice = model.mdp().graph().firstChoice();
        return new Tracker(model, (state, remaining, belief, step, random) -> firstChoice[state], options);
    }

    /** What {@link Step#odds()} must reach to meet a threshold below 1. */
    public static double oddsNeeded(double threshold) {
        return VerdictRule.oddsNeeded(threshold);
    }

    /** This tracker for targets that never end, so that going on is no evidence. */
    public Tracker endless() {
        return new Tracker(model, advisor, options, Endings.UNKNOWN);
    }

    public Model model() {
        return model;
    }

    public Step newStep() {
        return new Step(mdp.candidateCount(), model.groups().count());
    }

    /** Applies an observation. Unless the answer is {@link Arrival#STEP}, the track is as it was. */
    public Arrival observe(Track track, Observation observation, Step step) {
        step.clear(track);
        boolean starts = track.startsRun(observation);
        if (!starts && track.hasPassed(observation)) {
            boolean late = track.missed(observation.seq());
            step.reason = (late ? "late: seq " : "duplicate: seq ") + observation.seq() + " is already passed";
            return late ? Arrival.LATE : Arrival.DUPLICATE;
        }
        boolean sighted = observation.state() != null || observation.position() != null;
        boolean continues = sighted && !starts && !track.isAhead(observation) && track.state != Track.UNKNOWN_STATE;
        String name = stateName(observation);
        int next = name == null ? Track.UNKNOWN_STATE : mdp.states().indexOf(name);
        boolean moves = continues && next != Track.UNKNOWN_STATE;
        int action = moves && observation.action() != null ? mdp.actions().indexOf(observation.action()) : Names.ABSENT;
        String fault = moves && action == Names.ABSENT ? actionFault(track, observation) : null;
        fault = fault == null ? stateFault(observation, sighted, starts) : fault;
        if (fault != null) {
            step.reason = fault;
            return Arrival.REFUSED;
        }
        count(track, observation, starts, step);
        if (moves) {
            int onlyChoice = mdp.graph().firstChoice()[track.state];
            inference.move(track, action == Names.ABSENT ? onlyChoice : mdp.choiceOf(track.state, action), next, step);
        } else if (sighted) {
            inference.place(track, next, step);
        } else {
            inference.read(track, step);
        }
        step.unknownState = next == Track.UNKNOWN_STATE ? name : null;
        conclude(track, observation.end(), sighted || step.gap == 0, step);
        return Arrival.STEP;
    }

    /** Closes an open track that has gone silent, which is no evidence. */
    public void closeIdle(Track track, Step step) {
        step.clear(track);
        inference.read(track, step);
        close(track, Cause.IDLE, step);
    }

    /** Shows where an open track stands. */
    public void look(Track track, Step step) {
        step.clear(track);
        inference.read(track, step);
        step.action = advisedAction(track, step);
    }

    /** Starts a new run in a state, or in {@link Step#NONE} for one that the model does not know. */
    public void begin(Track track, int state, Step step) {
        track.startRun(mdp.candidateCount());
        step.clear(track);
        track.advance(Observation.NO_SEQ, Observation.NO_TIME);
        inference.place(track, state, step);
    }

    /** Takes a transition from a known state to another; {@link MultiMdp#ABSENT} is an action that the first lacks. */
    public void move(Track track, int choice, int next, Step step) {
        countNext(track, step);
        inference.move(track, choice, next, step);
    }

    /** Places the track afresh, as after a gap, or in or after an unknown state. */
    public void place(Track track, int state, Step step) {
        countNext(track, step);
        inference.place(track, state, step);
    }

    /** Adds to the track's last step the evidence that it ended there. */
    public void end(Track track, Step step) {
        inference.end(track, step);
    }

    /** The choice to apply next, for a track in a known state and its last step. */
    public int advise(Track track, Step step) {
        long stream = HashCommon.murmurHash3(HashCommon.murmurHash3(options.seed() + GOLDEN_GAMMA) + track.key);
        long random = HashCommon.murmurHash3(stream + (track.steps + 1) * GOLDEN_GAMMA);
        return advisor.advise(track.state, remaining(track), step.belief, track.steps, random);
    }

    /** Whether a move from a state is refused when its action is left out, or is {@code unknown} to the model. */
    public boolean needsAction(int state, boolean unknown) {
        int first = mdp.graph().firstChoice()[state];
        return unknown
                ? mdp.actionOf()[first] != MultiMdp.NO_ACTION
                : mdp.graph().firstChoice()[state + 1] > first + 1;
    }

    private @Nullable String stateName(Observation observation) {
        return observation.state() != null || observation.position() == null
                ? observation.state()
                : model.site().stateAt(observation.position());
    }

    private @Nullable String stateFault(Observation observation, boolean sighted, boolean starts) {
        if (!sighted && (starts || !observation.end())) {
            return "\"state\", or \"x\" and \"y\", must be given, unless an open track ends";
        }
        return sighted && observation.state() == null && !model.site().isDefined()
                ? "the model defines no grid or zones, so \"state\" must be given in place of \"x\" and \"y\""
                : null;
    }

    /** What is wrong with an action that is missing or that the model lacks, if anything. */
    private @Nullable String actionFault(Track track, Observation observation) {
        int first = mdp.graph().firstChoice()[track.state];
        int count = mdp.graph().firstChoice()[track.state + 1] - first;
        if (!needsAction(track.state, observation.action() != null)) {
            return null;
        }
        String offered = IntStream.range(first, first + Math.min(count, ACTIONS_IN_MESSAGE))
                .mapToObj(choice -> mdp.actions().name(mdp.actionOf()[choice]))
                .collect(Collectors.joining(", ", "", count > ACTIONS_IN_MESSAGE ? " and more" : ""));
        return (observation.action() == null
                        ? "\"action\" is missing"
                        : "the model has no action \"" + observation.action() + "\"")
                + "; the last state, \"" + mdp.states().name(track.state) + "\", has " + offered;
    }

    private void count(Track track, Observation observation, boolean starts, Step step) {
        if (starts) {
            track.startRun(mdp.candidateCount());
            step.clear(track);
        } else {
            track.steps++;
        }
        long missing = track.advance(observation.seq(), observation.time());
        step.gap = starts ? 0 : missing;
        step.time = observation.time();
        step.applied = observation.action();
    }

    private static void countNext(Track track, Step step) {
        step.clear(track);
        track.steps++;
        track.advance(Observation.NO_SEQ, Observation.NO_TIME);
    }

    private void conclude(Track track, boolean ends, boolean knownWhere, Step step) {
        if (ends) {
            if (knownWhere) {
                inference.end(track, step);
            }
            close(track, Cause.ENDED, step);
            return;
        }
        step.action = advisedAction(track, step);
        if (step.raisedAny()) {
            inference.explain(track, step);
        }
    }

    private void close(Track track, Cause cause, Step step) {
        step.raise(Kind.CLOSED);
        step.closed = cause;
        inference.explain(track, step);
        track.close();
    }

    private int advisedAction(Track track, Step step) {
        return track.state == Track.UNKNOWN_STATE ? Step.NONE : mdp.actionOf()[advise(track, step)];
    }

    private CandidateSet remaining(Track track) {
        Weights evidence = track.evidence;
        for (int candidate = 0; candidate < evidence.size() && options.switchingRate() == 0; candidate++) {
            if (!evidence.isPossible(candidate)) {
                return CandidateSet.where(evidence.size(), evidence::isPossible);
            }
        }
        return everyone;
    }
}
