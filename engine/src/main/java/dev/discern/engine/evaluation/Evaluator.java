package dev.discern.engine.evaluation;

import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.engine.evaluation.Evaluation.ClassResult;
import dev.discern.engine.evaluation.Evaluation.TradeOff;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.Names;
import dev.discern.engine.simulation.Estimate;
import dev.discern.engine.simulation.Spread;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.TrackerOptions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scores a model on a labelled log. A label may name a candidate or a group. */
public final class Evaluator {
    private final Log log;
    private final Model model;
    private final int[] groupOfLabel;
    private final Outcomes outcomes;
    private final List<Scorer> scorers;

    /** Replays the log. */
    public Evaluator(Log log, Model model, TrackerOptions options, Progress progress) {
        this.log = log;
        this.model = model;
        Names labels = log.names().labels();
        groupOfLabel = labels.toList().stream().mapToInt(this::groupOf).toArray();
        outcomes = new Outcomes(log.trackCount());
        scorers = Stream.generate(() -> new Scorer(log, groupOfLabel, outcomes))
                .limit(Replay.workers())
                .toList();
        Replay replay = new Replay(log, model, options);
        if (!replay.knowsAnyState()) {
            throw new BadInputException("the model has none of the log's states; one of its own is \""
                    + model.mdp().states().name(0) + "\"");
        }
        replay.run(track -> true, scorers, progress);
    }

    public Outcomes outcomes() {
        return outcomes;
    }

    public Evaluation evaluation() {
        int[] known = IntStream.range(0, groupOfLabel.length)
                .filter(label -> groupOfLabel[label] != Step.NONE)
                .toArray();
        // A log of strangers alone is a fair question: how many of them are flagged?
        int[] counted = known.length > 0
                ? known
                : IntStream.range(0, groupOfLabel.length).toArray();
        List<ClassResult> classes = IntStream.range(0, groupOfLabel.length)
                .mapToObj(label -> result(log.names().labels().name(label), groupOfLabel[label], label))
                .toList();
        return new Evaluation(
                result("all", Step.NONE, counted),
                classes,
                scorers.stream().mapToLong(scorer -> scorer.refused).sum());
    }

    private int groupOf(String label) {
        Names candidates = model.mdp().candidates();
        int candidate = candidates.indexOf(label);
        int group = candidate == Names.ABSENT
                ? model.groups().names().indexOf(label)
                : model.groups().groupOf()[candidate];
        for (int other = 0; group == Names.ABSENT && other < candidates.size(); other++) {
            if (candidates.name(other).equalsIgnoreCase(label)) {
                group = model.groups().groupOf()[other];
            }
        }
        return group;
    }

    private ClassResult result(String name, int group, int... labels) {
        boolean[] counted = new boolean[groupOfLabel.length];
        IntStream.of(labels).forEach(label -> counted[label] = true);
        int[] tracks = IntStream.range(0, log.trackCount())
                .filter(track -> counted[log.label()[track]])
                .toArray();
        int[] decided = IntStream.of(tracks)
                .filter(track -> outcomes.firstVerdict()[track] != Step.NONE)
                .toArray();
        return new ClassResult(
                name,
                groupOfLabel[labels[0]] != Step.NONE,
                tracks.length,
                group == Step.NONE ? null : model.threshold(group),
                share(tracks, outcomes::isRight),
                share(tracks, track -> outcomes.has(track, Outcomes.MISNAMED)),
                share(tracks, track -> outcomes.firstVerdict()[track] == Step.NONE),
                share(tracks, track -> outcomes.has(track, Outcomes.UNEXPLAINED)),
                decided.length == 0 ? null : Spread.of(decided, track -> outcomes.time()[track], track -> 1),
                firstVerdicts(decided),
                IntStream.range(0, Scorer.THRESHOLDS.length)
                        .mapToObj(level -> tradeOff(labels, level, tracks.length))
                        .toList());
    }

    private Map<String, Integer> firstVerdicts(int[] decided) {
        int[] counts = new int[model.groups().count()];
        IntStream.of(decided).forEach(track -> counts[outcomes.firstVerdict()[track]]++);
        Map<String, Integer> named = new LinkedHashMap<>();
        IntStream.range(0, counts.length)
                .filter(group -> counts[group] > 0)
                .forEach(group -> named.put(model.groups().names().name(group), counts[group]));
        return named;
    }

    private TradeOff tradeOff(int[] labels, int level, int tracks) {
        double decided = sum(scorer -> scorer.decided, labels, level);
        double wrong = sum(scorer -> scorer.wrong, labels, level);
        return new TradeOff(
                Scorer.THRESHOLDS[level],
                (decided - wrong) / tracks,
                wrong / tracks,
                (tracks - decided) / tracks,
                decided == 0 ? null : sum(scorer -> scorer.time, labels, level) / decided);
    }

    private double sum(Function<Scorer, long[][]> table, int[] labels, int level) {
        return (double) scorers.stream()
                .map(table)
                .mapToLong(counts -> IntStream.of(labels)
                        .mapToLong(label -> counts[label][level])
                        .sum())
                .sum();
    }

    private static Estimate share(int[] tracks, IntPredicate holds) {
        return Estimate.ofShare((double) IntStream.of(tracks).filter(holds).count() / tracks.length, tracks.length);
    }
}
