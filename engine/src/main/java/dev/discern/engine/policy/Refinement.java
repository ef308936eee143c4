package dev.discern.engine.policy;

import dev.discern.engine.Progress;
import dev.discern.engine.model.Model;
import dev.discern.engine.simulation.Runner;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.Tracker;
import dev.discern.engine.track.TrackerOptions;

/**
 * Gives a policy a {@link Lookahead}, where simulation shows that it pays. The pairs' tables assume that each pair gets
 * its own way in future, and ignore how near a verdict is; planes do neither, but only know the beliefs they have met.
 * Effort is counted in operations, not time, so that every machine makes the same policy.
 */
final class Refinement {
    private static final int STAGES = 6;
    private static final long FIRST_STAGE_WORK = 150_000_000;
    private static final int FIRST_STAGE_TRACKS = 400;
    private static final int PILOT_TRACKS = 100;
    private static final int TRIAL_TRACKS = 4000;
    private static final long TRIAL_WORK = 120_000_000;
    /** Tracks that are longer than this meet too many beliefs to learn from. */
    private static final int LONGEST_TRACK = 4000;

    private static final double WORTH_ANOTHER_STAGE = 0.985;
    private static final double NEARLY_ALWAYS = 0.998;
    /** Apart from the keys that {@code simulate} uses, so that its tracks are new to the policy. */
    private static final long FIRST_KEY = Long.MIN_VALUE;

    private record Trial(double cost, double transitions, boolean allDecided) {}

    private Refinement() {}

    static Policy of(Policy base, Progress progress) {
        Model model = base.model();
        if (!base.detectable() || base.plans().get(0).regrets().length == 0) {
            return base;
        }
        long workPerStep = Training.workPerStep(model);
        Trial pilot = trial(base, (int) Math.min(PILOT_TRACKS, 2 + TRIAL_WORK / workPerStep / LONGEST_TRACK));
        int trialTracks = (int) Math.min(TRIAL_TRACKS, TRIAL_WORK / (workPerStep * pilot.transitions()));
        if (pilot.allDecided() && OddsTable.suits(model, pilot.transitions())) {
            return new Policy(model, Strategy.FAST, base.plans(), OddsTable.solve(base, pilot.transitions(), progress));
        }
        if (!pilot.allDecided() || trialTracks < PILOT_TRACKS) {
            return base;
        }
        return trained(base, pilot, trialTracks, progress);
    }

    private static Policy trained(Policy base, Trial pilot, int trialTracks, Progress progress) {
        Training training = new Training(base, pilot.cost(), (int) (5 * pilot.transitions()) + 10);
        Policy best = base;
        double bestCost = Double.NaN;
        double lastCost = Double.POSITIVE_INFINITY;
        for (int stage = 0; stage < STAGES; stage++) {
            progress.report("looking ahead", (double) stage / STAGES);
            training.runUntil(FIRST_STAGE_TRACKS << stage, FIRST_STAGE_WORK << stage);
            if (training.agreement() > NEARLY_ALWAYS) {
                break;
            }
            Policy refined = new Policy(base.model(), Strategy.FAST, base.plans(), training.lookahead());
            bestCost = stage == 0 ? trial(base, trialTracks).cost() : bestCost;
            double cost = trial(refined, trialTracks).cost();
            if (cost < bestCost) {
                best = refined;
                bestCost = cost;
            }
            boolean catchingUp = cost - bestCost < lastCost - cost;
            if (cost > WORTH_ANOTHER_STAGE * lastCost || !catchingUp) {
                break;
            }
            lastCost = cost;
        }
        return best;
    }

    /** Every trial meets the same targets, which takes much of the noise out of comparing two. */
    private static Trial trial(Policy policy, int tracks) {
        Model model = policy.model();
        Runner runner = new Runner(new Tracker(model, policy, TrackerOptions.DEFAULT));
        double cost = 0;
        double transitions = 0;
        boolean allDecided = true;
        for (int track = 0; track < tracks; track++) {
            runner.begin(candidateAt((track + 0.5) / tracks, model.prior()), FIRST_KEY + track);
            runner.runToVerdict(LONGEST_TRACK);
            cost += runner.cost();
            transitions += runner.transitions();
            allDecided &= runner.step().verdict() != Step.NONE;
        }
        return new Trial(cost / tracks, transitions / tracks, allDecided);
    }

    private static int candidateAt(double quantile, double[] prior) {
        int candidate = 0;
        for (double below = prior[0]; below < quantile && candidate < prior.length - 1; below += prior[candidate]) {
            candidate++;
        }
        return candidate;
    }
}
