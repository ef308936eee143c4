package dev.discern.engine.policy;

import dev.discern.engine.detection.Region;
import dev.discern.engine.model.CandidateSet;
import java.util.BitSet;

/**
 * What a policy does while one set of candidates remains, by the region's local numbers.
 *
 * @param winning the states from which detection is certain
 * @param safe the states from which forbidden states can be avoided for ever
 * @param playable the choices that the policy picks among; every state has one
 * @param regrets what {@link Regrets} holds, or nothing where the policy picks uniformly
 */
public record Plan(CandidateSet members, Region region, BitSet winning, BitSet safe, BitSet playable, float[] regrets) {

    int playableCount(int local) {
        int count = 0;
        for (int at = region.firstChoice()[local]; at < region.firstChoice()[local + 1]; at++) {
            count += playable.get(at) ? 1 : 0;
        }
        return count;
    }

    /** The local choice that is a state's n-th playable one, from 0. */
    int playable(int local, int nth) {
        int at = playable.nextSetBit(region.firstChoice()[local]);
        for (int skipped = 0; skipped < nth; skipped++) {
            at = playable.nextSetBit(at + 1);
        }
        return at;
    }
}
