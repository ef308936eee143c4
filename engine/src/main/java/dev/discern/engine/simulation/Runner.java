package dev.discern.engine.simulation;

import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.Track;
import dev.discern.engine.track.Tracker;
import java.util.SplittableRandom;

/** One simulated target after another, in closed loop with the tracker that monitors use. For one thread. */
public final class Runner {
    private final Tracker tracker;
    private final Model model;
    private final Step step;
    private Track track = Track.bare(0);
    private Target target;
    private int transitions;
    private double cost;

    public Runner(Tracker tracker) {
        // Simulated targets never end, so their going on must not count as evidence.
        this.tracker = tracker.endless();
        model = tracker.model();
        step = this.tracker.newStep();
        target = new Target(model, 0, new SplittableRandom(0));
    }

    /** Begins a new track, all of whose chance events the key decides. */
    public void begin(int candidate, long key) {
        target = new Target(model, candidate, new SplittableRandom(key).split());
        track = Track.bare(key);
        transitions = 0;
        cost = 0;
        tracker.begin(track, target.state(), step);
    }

    /** Applies the advised action. */
    public void advance() {
        int choice = tracker.advise(track, step);
        target.move(choice);
        transitions++;
        cost += model.cost(choice);
        tracker.move(track, choice, target.state(), step);
    }

    /** Whether the track has no verdict yet, may still get one, and has made fewer transitions than this. */
    public boolean isOpen(int mostTransitions) {
        MultiMdp mdp = model.mdp();
        return step.verdict() == Step.NONE
                && transitions < mostTransitions
                && mdp.actionOf()[mdp.graph().firstChoice()[target.state()]] != MultiMdp.NO_ACTION;
    }

    public void runToVerdict(int mostTransitions) {
        while (isOpen(mostTransitions)) {
            advance();
        }
    }

    public Target target() {
        return target;
    }

    public Step step() {
        return step;
    }

    public int transitions() {
        return transitions;
    }

    public double cost() {
        return cost;
    }
}
