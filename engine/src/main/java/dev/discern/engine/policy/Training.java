package dev.discern.engine.policy;

import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import dev.discern.engine.simulation.Runner;
import dev.discern.engine.track.Tracker;
import dev.discern.engine.track.TrackerOptions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Simulates tracks under the planes made so far, and backs up the beliefs that each met, last first. */
final class Training {
    private static final int MOST_PLANES_IN_A_STATE = 64;
    private static final int PRUNE_EVERY = 50;
    /** The first tracks, and a few later ones, follow the base policy, which surely comes to a verdict. */
    private static final int GUIDED_FIRST = 100;

    private static final int GUIDED_EVERY = 17;
    private static final int EXPLORE_ONE_IN = 16;
    private static final long FIRST_KEY = Long.MIN_VALUE / 2;

    private record Point(int state, float[] belief) {}

    private final Policy base;
    private final Backups backups;
    private final int horizon;
    private final Runner runner;
    private final List<Point> points = new ArrayList<>();
    private long steps;
    private int tracks;
    private int compared;
    private int agreed;

    Training(Policy base, double meanCost, int horizon) {
        this.base = base;
        this.horizon = horizon;
        backups = new Backups(base, meanCost);
        runner = new Runner(new Tracker(base.model(), this::advise, TrackerOptions.DEFAULT));
    }

    /** Simulating a transition, in multiplications; choosing by the tables takes some for each pair of candidates. */
    static long workPerStep(Model model) {
        return 200 + 2L * model.mdp().candidateCount() * model.mdp().candidateCount();
    }

    /** Goes on until this many tracks, or this much work, have been done in all. */
    void runUntil(int mostTracks, long mostWork) {
        compared = 0;
        agreed = 0;
        while (tracks < mostTracks && backups.work() + steps * workPerStep(base.model()) < mostWork) {
            points.clear();
            runner.begin(tracks % base.model().mdp().candidateCount(), FIRST_KEY + tracks);
            runner.runToVerdict(2 * horizon);
            steps += points.size();
            for (int i = points.size() - 1; i >= 0; i--) {
                backups.backUp(points.get(i).state(), points.get(i).belief());
            }
            if (++tracks % PRUNE_EVERY == 0) {
                backups.prune(MOST_PLANES_IN_A_STATE);
            }
        }
    }

    /** How often, in the last run, the planes chose as the base policy does. */
    double agreement() {
        return agreed / (compared + 1.0);
    }

    Lookahead lookahead() {
        backups.prune(MOST_PLANES_IN_A_STATE);
        return backups.lookahead(horizon);
    }

    private int advise(int state, CandidateSet remaining, double[] belief, long step, long random) {
        float[] point = new float[belief.length];
        for (int candidate = 0; candidate < point.length; candidate++) {
            point[candidate] = (float) belief[candidate];
        }
        points.add(new Point(state, point));
        int[] playable = base.playable(state, remaining);
        if (playable.length == 1 || random % EXPLORE_ONE_IN == 0) {
            return playable[(int) (random >>> 33) % playable.length];
        }
        int guided = base.advise(state, remaining, belief, step, random);
        if (tracks < GUIDED_FIRST || tracks % GUIDED_EVERY == 0 || step >= horizon) {
            return guided;
        }
        int planned = backups.choose(state, point);
        compared++;
        agreed += planned == guided ? 1 : 0;
        return Arrays.binarySearch(playable, planned) < 0 ? guided : planned;
    }
}
