package dev.discern.engine.simulation;

import dev.discern.engine.Progress;
import dev.discern.engine.model.Groups;
import dev.discern.engine.track.Kind;
import dev.discern.engine.track.Tracker;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a switching rate costs and buys. Each target keeps to one candidate for {@code length} transitions, then changes
 * to one of another group.
 *
 * @param falseRevisionsPer1000 revisions in 1,000 transitions of a target that has not changed, to a wrong verdict
 * @param noticed the share of changes after which the verdict came to be right within as many transitions again
 * @param delay transitions from such a change to the right verdict
 */
public record SwitchingTrial(
        int tracks,
        int length,
        Estimate falseRevisionsPer1000,
        Estimate noticed,
        @Nullable Spread delay) {

    public static SwitchingTrial run(Tracker tracker, long seed, int tracks, int length, Progress progress) {
        Groups groups = tracker.model().groups();
        int candidates = groups.groupOf().length;
        Runner runner = new Runner(tracker);
        int[] falseRevisions = new int[tracks];
        int[] delay = new int[tracks];
        for (int track = 0; track < tracks; track++) {
            progress.report("simulating targets that change", (double) track / tracks);
            int before = track % candidates;
            runner.begin(before, Simulation.key(~seed, track));
            while (runner.transitions() < length) {
                runner.advance();
                boolean wrong = runner.step().verdict() != groups.groupOf()[before];
                falseRevisions[track] += wrong && runner.step().raised(Kind.REVISED) ? 1 : 0;
            }
            int[] others = IntStream.range(0, candidates)
                    .filter(other -> groups.separates(before, other))
                    .toArray();
            int after = others[track / candidates % others.length];
            runner.target().become(after);
            do {
                runner.advance();
            } while (runner.step().verdict() != groups.groupOf()[after] && runner.transitions() <= 2 * length);
            delay[track] = runner.transitions() - length;
        }
        int[] noticed = IntStream.range(0, tracks)
                .filter(track -> delay[track] <= length)
                .toArray();
        Estimate rate = Spread.of(
                        IntStream.range(0, tracks).toArray(),
                        track -> 1000.0 * falseRevisions[track] / length,
                        track -> 1)
                .mean();
        return new SwitchingTrial(
                tracks,
                length,
                new Estimate(rate.value(), Math.max(0, rate.low()), Math.max(rate.high(), 3000.0 / tracks / length)),
                Estimate.ofShare((double) noticed.length / tracks, tracks),
                noticed.length == 0 ? null : Spread.of(noticed, track -> delay[track], track -> 1));
    }
}
