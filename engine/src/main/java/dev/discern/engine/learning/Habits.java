package dev.discern.engine.learning;

import dev.discern.engine.evaluation.Log;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.function.IntConsumer;

/**
 * Tests whether tracks remember more than their state. It bets against the chains with a forecast that also looks at
 * the transition before; if the chains are true, such a bet seldom grows large.
 */
final class Habits implements IntConsumer {
    private static final double LOG_ODDS_NEEDED = Math.log(1e4);
    /** How many transitions the chains' own forecast counts as. */
    private static final double TRUST = 20;

    private static final int SAMPLE = 100_000;
    private static final int FIELD_BITS = 26;

    private final Chains chains;
    private final int firstTransition;
    private final Long2IntOpenHashMap contexts = new Long2IntOpenHashMap();
    private final Long2IntOpenHashMap outcomes = new Long2IntOpenHashMap();
    private int label;
    private int before;
    private int bets;
    private double logOdds;

    private Habits(Chains chains) {
        this.chains = chains;
        firstTransition = chains.events().firstEvent(chains.events().firstChoice());
    }

    static boolean showIn(Chains chains) {
        Habits habits = new Habits(chains);
        Log log = chains.events().log();
        for (int track = 0; track < log.trackCount() && !habits.isSettled(); track++) {
            habits.label = log.label()[track];
            habits.before = 0;
            chains.events().forEach(track, habits);
        }
        return habits.logOdds >= LOG_ODDS_NEEDED;
    }

    @Override
    public void accept(int event) {
        if (event < firstTransition || isSettled()) {
            return;
        }
        if (before >= firstTransition) {
            long past = ((long) label << FIELD_BITS | before) << FIELD_BITS;
            double expected = chains.probabilities()[label][event];
            int times = outcomes.addTo(past | event, 1);
            int outOf = contexts.addTo(past | chains.events().action(event), 1);
            logOdds += Math.log((times / expected + TRUST) / (outOf + TRUST));
            bets++;
        }
        before = event;
    }

    private boolean isSettled() {
        return bets >= SAMPLE || logOdds >= LOG_ODDS_NEEDED;
    }
}
