package dev.discern.formats.simulation;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.discern.engine.Progress;
import dev.discern.engine.model.Model;
import dev.discern.engine.policy.Policy;
import dev.discern.engine.policy.Strategy;
import dev.discern.engine.simulation.Simulation;
import dev.discern.engine.simulation.SwitchingTrial;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.Tracker;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a policy achieves against simulated targets.
 *
 * @param overall for all candidates together, each weighed by its prior
 * @param samples a few of the tracks, to plot
 */
public record SimulationReport(
        boolean detectable,
        Strategy strategy,
        long seed,
        int tracks,
        int maxTransitions,
        @JsonUnwrapped Simulation.Summary overall,
        List<CandidateReport> candidates,
        @Nullable SwitchingTrial switching,
        List<Sample> samples) {
    private static final int MOST_SAMPLES = 6;
    private static final int MOST_POINTS = 400;
    private static final int SWITCHING_TRACKS = 1000;
    private static final int LEAST_SWITCHING_LENGTH = 1000;

    /** One candidate's tracks. Its {@code verdicts}, counted by group, are its row of the confusion matrix. */
    public record CandidateReport(
            String candidate,
            int tracks,
            Map<String, Integer> verdicts,
            int noVerdict,
            @JsonUnwrapped Simulation.Summary summary) {}

    /** The belief in a track's true group, after each of these numbers of transitions. */
    public record Sample(String candidate, int[] transitions, double[] belief) {}

    public static SimulationReport of(Policy policy, SimulationOptions options, Progress progress) {
        Model model = policy.model();
        int candidates = model.mdp().candidateCount();
        int each = options.tracksEach(candidates);
        Tracker tracker = new Tracker(model, policy, options.trackerOptions());
        Simulation simulation = new Simulation(tracker, options.seed(), each, options.mostTransitions(), progress);
        Simulation.Summary overall = simulation.summary();
        int length = (int) Math.max(
                LEAST_SWITCHING_LENGTH,
                overall.transitions() == null ? 0 : 2 * overall.transitions().p99());
        return new SimulationReport(
                policy.detectable(),
                policy.strategy(),
                options.seed(),
                each * candidates,
                options.mostTransitions(),
                overall,
                IntStream.range(0, candidates)
                        .mapToObj(candidate -> row(model, simulation, candidate, each))
                        .toList(),
                options.switchingRate() == 0
                        ? null
                        : SwitchingTrial.run(
                                tracker,
                                options.seed(),
                                Math.min(SWITCHING_TRACKS, each * candidates),
                                length,
                                progress),
                IntStream.range(0, Math.min(MOST_SAMPLES, each * candidates))
                        .mapToObj(sample -> sample(model, simulation, sample % candidates, sample / candidates))
                        .toList());
    }

    private static CandidateReport row(Model model, Simulation simulation, int candidate, int tracks) {
        Map<String, Integer> verdicts = new LinkedHashMap<>();
        for (int group = 0; group < model.groups().count(); group++) {
            verdicts.put(model.groups().names().name(group), simulation.count(candidate, group));
        }
        return new CandidateReport(
                model.mdp().candidates().name(candidate),
                tracks,
                verdicts,
                simulation.count(candidate, Step.NONE),
                simulation.summary(candidate));
    }

    private static Sample sample(Model model, Simulation simulation, int candidate, int nth) {
        double[] beliefs = simulation.beliefs(candidate, nth);
        int stride = beliefs.length / MOST_POINTS + 1;
        int[] kept = IntStream.range(0, beliefs.length)
                .filter(step -> step % stride == 0 || step == beliefs.length - 1)
                .toArray();
        return new Sample(
                model.mdp().candidates().name(candidate),
                kept,
                Arrays.stream(kept)
                        .mapToDouble(step -> Math.round(beliefs[step] * 1e4) / 1e4)
                        .toArray());
    }
}
