package dev.discern.engine.track;

import it.unimi.dsi.fastutil.HashCommon;
import org.jspecify.annotations.Nullable;

/** All that is remembered of one track. A {@link Tracker} changes it; its size does not grow with its length. */
public final class Track {
    static final int UNKNOWN_STATE = -1;
    /** In an episode that an unknown state or an impossible transition began. */
    static final int LOST = 1;
    /** In an episode of statistics that fit no candidate. */
    static final int MISFIT = 2;
    /** The last observation looked like a sensor error, so the transition from it says nothing. */
    static final int SUSPECT = 4;

    private static final int OPEN = 8;
    private static final int TESTS_FIT = 16;
    private static final int EXPLAINS = 32;
    private static final Weights NO_WEIGHTS = new Weights(0);

    final long key;
    private final long origin;
    private int flags;
    private int run = -1;
    private long seq = Observation.NO_SEQ;
    private long time = Observation.NO_TIME;
    /** The seqs from here up to {@code gapEnd} were the latest to go missing. */
    private long gapStart;

    private long gapEnd;

    long steps;
    int state = UNKNOWN_STATE;
    int verdict = Step.NONE;
    /** The likelihoods. */
    Weights evidence = NO_WEIGHTS;
    /** Kept only where targets may switch; otherwise it is the prior times the evidence. */
    @Nullable
    Weights posterior;

    @Nullable
    Fit fit;

    @Nullable
    Highlights highlights;

    /**
     * A track that has had no observation yet.
     *
     * @param origin tells it from earlier, forgotten tracks of the same name; the same on replay
     */
    public Track(String name, long origin) {
        this(hash(name), origin, TESTS_FIT | EXPLAINS);
    }

    private Track(long key, long origin, int flags) {
        this.key = key;
        this.origin = origin;
        this.flags = flags;
    }

    /** A track for simulation, which keeps no highlights and does not test the fit. */
    public static Track bare(long key) {
        return new Track(key, 0, 0);
    }

    /** A track for replaying logs, which raises every detection but keeps no highlights. */
    public static Track replayed() {
        return new Track(0, 0, TESTS_FIT);
    }

    /** A hash of a name that is the same on every machine. */
    public static long hash(String name) {
        long hash = name.length();
        for (int i = 0; i < name.length(); i++) {
            hash = HashCommon.mix(hash + name.charAt(i));
        }
        return hash;
    }

    /** Differs between the runs of a track and between tracks. */
    public long identity() {
        return HashCommon.murmurHash3(HashCommon.murmurHash3(key + run) + origin);
    }

    /** How many times the track's id has been used before. */
    public int run() {
        return run;
    }

    /** The seq of the last observation. One that gave none counts as the next. */
    public long seq() {
        return seq;
    }

    /** The last time that an observation of this run gave, or {@link Observation#NO_TIME}. */
    public long time() {
        return time;
    }

    /** How many observations this run has had after its first. */
    public long steps() {
        return steps;
    }

    public boolean isOpen() {
        return is(OPEN);
    }

    /** Whether an observation would be the first of a run, which may then take another policy. */
    public boolean startsRun(Observation observation) {
        return hasPassed(observation) ? time != Observation.NO_TIME && observation.time() > time : !isOpen();
    }

    /** Whether observations that belong before this one are missing. */
    public boolean isAhead(Observation observation) {
        boolean follows = run >= 0 && observation.seq() == seq + 1;
        return !follows && observation.seq() > (startsRun(observation) ? 0 : seq + 1);
    }

    /** Draws the track into the processor's cache. The result means nothing, but must be used. */
    public long touch() {
        return steps
                + evidence.size()
                + (fit == null ? 0 : fit.size())
                + (highlights == null ? 0 : highlights.seq(0) + highlights.seq(Highlights.SHOWN));
    }

    boolean hasPassed(Observation observation) {
        return observation.seq() != Observation.NO_SEQ && observation.seq() <= seq;
    }

    boolean missed(long lateSeq) {
        return lateSeq >= gapStart && lateSeq < gapEnd;
    }

    boolean is(int flag) {
        return (flags & flag) != 0;
    }

    void set(int flag, boolean on) {
        flags = on ? flags | flag : flags & ~flag;
    }

    void startRun(int candidates) {
        flags = (flags & (TESTS_FIT | EXPLAINS)) | OPEN;
        run++;
        seq = Observation.NO_SEQ;
        time = Observation.NO_TIME;
        gapStart = 0;
        gapEnd = 0;
        steps = 0;
        verdict = Step.NONE;
        evidence = new Weights(candidates);
        posterior = null;
        fit = is(TESTS_FIT) ? new Fit(candidates) : null;
        highlights = is(EXPLAINS) ? new Highlights() : null;
    }

    /** Counts an observation, and returns how many are missing before it. */
    long advance(long givenSeq, long givenTime) {
        long missing = givenSeq == Observation.NO_SEQ ? 0 : givenSeq - seq - 1;
        if (missing > 0) {
            gapStart = seq + 1;
            gapEnd = givenSeq;
        }
        seq += missing + 1;
        time = givenTime == Observation.NO_TIME ? time : givenTime;
        return missing;
    }

    void close() {
        set(OPEN, false);
        evidence = NO_WEIGHTS;
        posterior = null;
        fit = null;
        highlights = null;
    }

    public void save(Memory.Out out) {
        out.bits(key);
        out.whole(origin);
        out.whole(flags);
        out.whole(run);
        out.whole(seq);
        // Times make room for NO_TIME at 0, which is stored in one byte.
        out.whole(time == Observation.NO_TIME ? 0 : time + (time >= 0 ? 1 : 0));
        out.whole(gapStart);
        out.whole(gapEnd);
        if (isOpen()) {
            saveRun(out);
        }
    }

    private void saveRun(Memory.Out out) {
        out.whole(seq - steps);
        out.whole(state);
        out.whole(verdict);
        out.whole(evidence.size());
        evidence.save(out);
        out.whole(posterior == null ? 0 : 1);
        if (posterior != null) {
            posterior.save(out);
        }
        if (fit != null) {
            fit.save(out);
        }
        if (highlights != null) {
            highlights.save(out, seq);
        }
    }

    public static Track load(Memory.In in) {
        Track track = new Track(in.bits(), in.whole(), (int) in.whole());
        track.run = (int) in.whole();
        track.seq = in.whole();
        long time = in.whole();
        track.time = time == 0 ? Observation.NO_TIME : time - (time > 0 ? 1 : 0);
        track.gapStart = in.whole();
        track.gapEnd = in.whole();
        if (track.isOpen()) {
            track.loadRun(in);
        }
        return track;
    }

    private void loadRun(Memory.In in) {
        steps = seq - in.whole();
        state = (int) in.whole();
        verdict = (int) in.whole();
        int candidates = (int) in.whole();
        evidence = Weights.load(in, candidates);
        posterior = in.whole() == 0 ? null : Weights.load(in, candidates);
        fit = is(TESTS_FIT) ? Fit.load(in, candidates) : null;
        highlights = is(EXPLAINS) ? Highlights.load(in, seq) : null;
    }
}
