package dev.discern.engine.track;

import dev.discern.engine.model.CandidateSet;

/** Says which action to apply next. It keeps nothing between calls, and is safe to share between threads. */
public interface Advisor {
    /**
     * The choice to apply in {@code state}.
     *
     * @param remaining the candidates that no transition has ruled out, however unlikely; never empty
     * @param belief the posterior of each candidate
     * @param step how many transitions the track has made
     * @param random well-mixed bits, which decide wherever the policy plays at random
     */
    int advise(int state, CandidateSet remaining, double[] belief, long step, long random);
}
