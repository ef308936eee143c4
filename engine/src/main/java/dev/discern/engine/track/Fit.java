package dev.discern.engine.track;

/**
 * Tests whether a track fits any candidate, validly at every length.
 *
 * <p>Against each candidate, two gamblers bet at the odds that it gives: one that outcomes are more evenly spread than
 * it says, one that a choice repeats its last outcome. If the candidate is true the bets are fair, so by Ville's
 * inequality a total stake of 1 ever grows to 100 with a chance of at most 1%. The stake is paid in over time, in ever
 * smaller parts, so that an old track that turns strange is still noticed soon.
 */
final class Fit {
    private static final double SPREAD_BET = 0.3;
    private static final double REPEAT_BET = 0.2;
    /** The share of the stake for each gambler. The rest backs the other candidates, through the likelihoods. */
    private static final double STAKE = 0.45;
    /** Half of a gambler's stake is in play after this many transitions. */
    private static final double HALF_TIME = 8;

    private static final double MOST_WEALTH = 1e30;
    /** With switching, a candidate is never this many times worse off than the best, from which it could take over. */
    private static final float TAKEOVER = 1000;

    /** For each candidate, the wealth of its two gamblers. */
    private final float[] wealth;
    /** Sixteen bytes, each the last outcome of the choices that share it, counted from 1. */
    private long lastLow;

    private long lastHigh;

    Fit(int candidates) {
        wealth = new float[2 * candidates];
    }

    /**
     * Settles the bets on one transition.
     *
     * @param step the track's step number, from 1
     * @param outcome the edge's place among the {@code outcomes} of its choice, or -1 if the model lists no such edge
     * @param stray the chance of a transition that the model does not account for
     */
    void bet(long step, int choice, int outcome, int outcomes, double[] probabilities, double stray) {
        double payment = STAKE * HALF_TIME / ((step + HALF_TIME - 1) * (step + HALF_TIME));
        double spread = SPREAD_BET / (stray > 0 ? outcomes + 1 : outcomes);
        int guess = remember(choice, outcome);
        double kept = guess < 0 || guess >= outcomes ? 1 : 1 - REPEAT_BET;
        double repeat = outcome >= 0 && guess == outcome ? REPEAT_BET : 0;
        for (int candidate = 0; candidate < probabilities.length; candidate++) {
            double odds = 1 / (probabilities[candidate] + stray + Float.MIN_NORMAL);
            settle(2 * candidate, payment, 1 - SPREAD_BET + spread * odds);
            settle(2 * candidate + 1, payment, kept + repeat * odds);
        }
    }

    int size() {
        return wealth.length / 2;
    }

    void allowSwitch() {
        for (int gambler = 0; gambler < 2; gambler++) {
            float least = Float.MAX_VALUE;
            for (int at = gambler; at < wealth.length; at += 2) {
                least = Math.min(least, wealth[at]);
            }
            for (int at = gambler; at < wealth.length; at += 2) {
                wealth[at] = Math.min(wealth[at], least * TAKEOVER);
            }
        }
    }

    /**
     * The odds against the candidate that fits best, or against any that leaves them {@code lowEnough}. Likelihoods
     * count only if the target cannot switch.
     */
    double misfit(Step step, boolean switching, double lowEnough) {
        double rivalStake = switching ? 0 : (1 - 2 * STAKE) / (step.evidence.length - 1);
        double least = against(step.likeliest, step, rivalStake);
        for (int candidate = 0; least >= lowEnough && candidate < step.evidence.length; candidate++) {
            least = Math.min(least, against(candidate, step, rivalStake));
        }
        return Math.min(least, MOST_WEALTH);
    }

    private double against(int candidate, Step step, double rivalStake) {
        double own = step.evidence[candidate];
        return rivalStake * (step.evidenceTotal - own) / (own + Double.MIN_NORMAL)
                + wealth[2 * candidate]
                + wealth[2 * candidate + 1];
    }

    private void settle(int at, double payment, double factor) {
        double won = (wealth[at] + payment) * factor;
        wealth[at] = (float) (won < MOST_WEALTH ? won : MOST_WEALTH);
    }

    /** Notes an outcome, and returns the one that it replaces or -1. */
    private int remember(int choice, int outcome) {
        int shift = (choice & 7) * Byte.SIZE;
        boolean high = (choice & 8) != 0;
        long word = high ? lastHigh : lastLow;
        long updated = (word & ~(0xFFL << shift)) | ((outcome < 0xFF ? outcome + 1L : 0) << shift);
        lastHigh = high ? updated : lastHigh;
        lastLow = high ? lastLow : updated;
        return (int) (word >>> shift & 0xFF) - 1;
    }

    void save(Memory.Out out) {
        out.bits(lastLow);
        out.bits(lastHigh);
        for (float value : wealth) {
            out.single(value);
        }
    }

    static Fit load(Memory.In in, int candidates) {
        Fit fit = new Fit(candidates);
        fit.lastLow = in.bits();
        fit.lastHigh = in.bits();
        for (int at = 0; at < fit.wealth.length; at++) {
            fit.wealth[at] = in.single();
        }
        return fit;
    }
}
