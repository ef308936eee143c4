package dev.discern.benchmarks.detection;

import static dev.discern.formats.Figures.percent;
import static dev.discern.formats.Figures.round;

import dev.discern.engine.Progress;
import dev.discern.engine.examples.RecommenderExample;
import dev.discern.engine.model.Model;
import dev.discern.engine.policy.Policy;
import dev.discern.engine.policy.Strategy;
import dev.discern.engine.policy.Synthesis;
import dev.discern.engine.simulation.Simulation;
import dev.discern.engine.simulation.Spread;
import dev.discern.engine.track.Tracker;
import dev.discern.engine.track.TrackerOptions;
import dev.discern.formats.Figures;
import dev.discern.formats.Source;
import dev.discern.formats.model.ModelFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Mean transitions to a verdict under each strategy, on the model files given and on generated ones. */
public final class TimeToVerdict {
    private static final int TRACKS = 24_000;
    private static final int UNIFORM_TRACKS = 3000;
    private static final int MOST_TRANSITIONS = 200_000;

    private TimeToVerdict() {}

    public static void main(String[] args) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "model", "uniform", "pair tables", "fast", "±", "longest", "wrong", "undecided", "synthesis s"));
        for (String file : args) {
            rows.add(row(Path.of(file).getFileName().toString(), ModelFiles.read(Source.of(Path.of(file)))));
        }
        for (int seed = 1; seed <= 3; seed++) {
            rows.add(row("patrol 8×8, 4 types, seed " + seed, PatrolMap.model(8, 4, 6, seed)));
        }
        rows.add(row("patrol 12×12, 6 types", PatrolMap.model(12, 6, 10, 4)));
        rows.add(row("patrol 20×20, 3 types", PatrolMap.model(20, 3, 8, 5)));
        rows.add(row("recommender, 16 types", RecommenderExample.model(10, 16, 1)));
        Figures.table(rows).forEach(System.out::println);
    }

    private static List<String> row(String name, Model model) {
        long start = System.nanoTime();
        Policy fast = Synthesis.of(model, Strategy.FAST, Progress.NONE);
        double seconds = (System.nanoTime() - start) / 1e9;
        Simulation.Summary summary = simulate(fast, TRACKS);
        Spread spread = transitions(summary);
        return List.of(
                name,
                mean(Synthesis.of(model, Strategy.UNIFORM, Progress.NONE), UNIFORM_TRACKS),
                mean(new Policy(model, Strategy.FAST, fast.plans(), null), TRACKS),
                round(spread.mean().value(), 3),
                round(spread.mean().high() - spread.mean().value(), 1),
                round(spread.max(), 1),
                percent(summary.wrong().value()),
                percent(summary.undecided().value()),
                round(seconds, 2));
    }

    private static String mean(Policy policy, int tracks) {
        return round(transitions(simulate(policy, tracks)).mean().value(), 3);
    }

    private static Spread transitions(Simulation.Summary summary) {
        return Objects.requireNonNull(summary.transitions(), "no track got a verdict");
    }

    private static Simulation.Summary simulate(Policy policy, int tracks) {
        Tracker tracker = new Tracker(policy.model(), policy, new TrackerOptions(1, 0, 0));
        int each = tracks / policy.model().mdp().candidateCount();
        return new Simulation(tracker, 1, each, MOST_TRANSITIONS, Progress.NONE).summary();
    }
}
