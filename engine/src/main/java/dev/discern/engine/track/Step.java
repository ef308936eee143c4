package dev.discern.engine.track;

import dev.discern.engine.model.Learned;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a track stands after the tracker's last call. It is filled again and again, so each thread needs its own. */
public final class Step {
    /** No verdict, state or action. */
    public static final int NONE = -1;

    final double[] belief;
    final double[] groupBelief;
    final double[] evidence;
    final double[] probabilities;
    final double[] likelihood;
    double evidenceTotal;
    int likeliest;
    int leader;
    double odds;
    double misfit;
    int state;

    @Nullable
    String unknownState;

    @Nullable
    String applied;

    int action;
    int verdict;
    int verdictBefore;
    long gap;
    long time;
    String reason = "";
    Cause unexplained = Cause.POOR_FIT;
    Cause closed = Cause.ENDED;
    List<Highlight> highlights = List.of();
    Learned.@Nullable ErrorRate errorRate;
    private int raised;

    Step(int candidates, int groups) {
        belief = new double[candidates];
        groupBelief = new double[groups];
        evidence = new double[candidates];
        probabilities = new double[candidates];
        likelihood = new double[candidates];
    }

    void clear(Track track) {
        verdictBefore = track.verdict;
        raised = 0;
        misfit = 0;
        gap = 0;
        time = Observation.NO_TIME;
        action = NONE;
        unknownState = null;
        applied = null;
    }

    void raise(Kind kind) {
        raised |= kind.bit;
    }

    void judge(int newVerdict) {
        verdict = newVerdict;
        raised &= ~(Kind.IDENTIFIED.bit | Kind.REVISED.bit);
        if (verdict != verdictBefore) {
            raise(verdictBefore == NONE ? Kind.IDENTIFIED : Kind.REVISED);
        }
    }

    public boolean raisedAny() {
        return raised != 0;
    }

    public boolean raised(Kind kind) {
        return (raised & kind.bit) != 0;
    }

    /** The detections raised, in order. */
    public List<Kind> detections() {
        return raised == 0
                ? List.of()
                : Arrays.stream(Kind.values()).filter(this::raised).toList();
    }

    /** Why a detection was raised; null for a verdict. */
    public @Nullable Cause cause(Kind kind) {
        return switch (kind) {
            case IDENTIFIED, REVISED -> null;
            case UNEXPLAINED -> unexplained;
            case CLOSED -> closed;
        };
    }

    /** The posterior of each candidate. */
    public double[] belief() {
        return belief;
    }

    public double[] groupBelief() {
        return groupBelief;
    }

    /** The likeliest group: the best guess. */
    public int leader() {
        return leader;
    }

    /** The leader meets the verdict rule at threshold t if this is at least t / (1 − t). */
    public double odds() {
        return odds;
    }

    /** After a transition, the odds against the candidate that fits best. Below the level of alarm, perhaps more. */
    public double misfit() {
        return misfit;
    }

    /** The group named so far, or {@link #NONE}. */
    public int verdict() {
        return verdict;
    }

    /** The track's state, or {@link #NONE} if the model does not know it. */
    public int state() {
        return state;
    }

    /** The name that the observation gave, where the model does not know it. */
    public @Nullable String unknownState() {
        return unknownState;
    }

    /** The action to apply next; {@link #NONE} in an unknown or absorbing state, and once the track is closed. */
    public int action() {
        return action;
    }

    /** The action that the observation gave. */
    public @Nullable String applied() {
        return applied;
    }

    /** How many observations were missing before this one. */
    public long gap() {
        return gap;
    }

    /** The observation's time, or {@link Observation#NO_TIME}. */
    public long time() {
        return time;
    }

    /** Why the observation gave no step. */
    public String reason() {
        return reason;
    }

    /** With a detection, the observations that spoke most for the leader. */
    public List<Highlight> highlights() {
        return highlights;
    }

    /** With a detection, what learning measured for the verdict, if that holds for this monitor. */
    public Learned.@Nullable ErrorRate errorRate() {
        return errorRate;
    }
}
