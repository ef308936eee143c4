package dev.discern.engine.learning;

import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.engine.evaluation.Log;
import dev.discern.engine.evaluation.Replay;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Groups;
import dev.discern.engine.model.Learned;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.Settings;
import dev.discern.engine.track.Tracker;
import dev.discern.engine.track.TrackerOptions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Learns a candidate for each label of a log, and sets the thresholds by five-fold cross-validation over tracks. */
public final class Learner {
    private static final int FOLDS = 5;
    /** Once a class could show this many, its error is known to a seventh, and its other tracks only train. */
    private static final int ENOUGH_MISTAKES = 200;

    /** How much of the tracks refinement must add to those that are right, to be worth leaving the counts for. */
    private static final double LEAST_GAIN = 0.03;

    private final Log log;
    private final Goal goal;
    private final Progress progress;
    private final Events events;
    private final int[][] counts;
    private final byte[] foldOf;
    /** By class, how many tracks are scored while held out. */
    private final int[] scored;

    private final Groups groups;

    /** A model, and what there is to say about it. */
    public record Result(Model model, Findings findings) {}

    private Learner(Log log, Goal goal, Progress progress) {
        this.log = log;
        this.goal = goal;
        this.progress = progress;
        groups = Model.groups(log.names().labels(), goal.settings());
        events = new Events(log, goal.endings() && !log.ended().isEmpty());
        counts = events.counts(track -> true);
        foldOf = new byte[log.trackCount()];
        scored = new int[events.classes()];
        for (int track = 0; track < foldOf.length; track++) {
            int label = log.label()[track];
            foldOf[track] = (byte) (scored[label] * goal.error() < ENOUGH_MISTAKES ? scored[label]++ % FOLDS : FOLDS);
        }
    }

    public static Result learn(Log log, Goal goal, Progress progress) {
        checkLabels(log.names().labels().toList());
        return new Learner(log, goal, progress).learn();
    }

    private static void checkLabels(List<String> labels) {
        if (labels.size() < 2 || labels.size() > CandidateSet.CAPACITY || labels.contains(MultiMdpBuilder.WILDCARD)) {
            throw new BadInputException("learning needs from 2 to " + CandidateSet.CAPACITY
                    + " different labels, none of them \"*\"; the log has " + labels.size());
        }
        Map<String, String> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String label : labels) {
            String other = spellings.put(label, label);
            if (other != null) {
                throw new BadInputException("the labels \"" + other + "\" and \"" + label
                        + "\" differ only in letter case; spell each class one way");
            }
        }
    }

    private Result learn() {
        Differences differences = new Differences(events, counts);
        Calibration calibration = crossValidate(false);
        boolean refined = false;
        if (goal.refine()
                && calibration.rightShare() < 1 - LEAST_GAIN
                && (long) events.classes() * events.count() <= Refinement.MAX_CELLS
                && Habits.showIn(Chains.separate(events, counts, differences))) {
            Calibration other = crossValidate(true);
            refined = other.rightShare() >= calibration.rightShare() + LEAST_GAIN;
            calibration = refined ? other : calibration;
        }

        Chains chains = fit(counts, differences, refined, track -> true);
        Model model = model(chains, chains.transitionRows().build()).with(measured(chains, calibration));
        return new Result(model, new Survey(chains, calibration, groups).findings(goal.error(), refined));
    }

    private Calibration crossValidate(boolean refined) {
        double leastOdds = Tracker.oddsNeeded(Calibration.leastThreshold(groups.count(), goal.error()));
        Scores scores = new Scores(log, groups.groupOf(), leastOdds);
        String stage = refined ? "refining the model" : "scoring held-out tracks";
        for (int fold = 0; fold < FOLDS; fold++) {
            int held = fold;
            progress.report(stage, (double) fold / FOLDS);
            IntPredicate heldOut = track -> foldOf[track] == held;
            int[][] rest = without(events.counts(heldOut));
            Chains chains = fit(rest, new Differences(events, rest), refined, heldOut.negate());
            if (chains.hasTransitions()) {
                new Replay(log, model(chains, chains.transitionRows().buildPart()), TrackerOptions.DEFAULT)
                        .run(
                                heldOut,
                                Stream.generate(scores::listener)
                                        .limit(Replay.workers())
                                        .toList(),
                                (inner, fraction) -> progress.report(stage, (held + fraction) / FOLDS));
            }
        }
        return new Calibration(log, groups.groupOf(), scores, scored, goal.error());
    }

    private int[][] without(int[][] part) {
        for (int label = 0; label < part.length; label++) {
            for (int event = 0; event < part[label].length; event++) {
                part[label][event] = counts[label][event] - part[label][event];
            }
        }
        return part;
    }

    private Chains fit(int[][] seen, Differences differences, boolean refined, IntPredicate training) {
        return refined
                ? new Refinement(Chains.separate(events, seen, differences), groups.groupOf(), training).run()
                : Chains.pooled(events, seen, differences);
    }

    private Model model(Chains chains, MultiMdp mdp) {
        Settings learned = Settings.builder()
                .endings(events.hasEndings() ? chains.endings() : null)
                .learned(new Learned(chains.unseenRate(), Tracker.MISFIT_LEVEL, null))
                .build();
        return new Model(mdp, goal.settings().overriddenBy(learned));
    }

    private Settings measured(Chains chains, Calibration calibration) {
        Map<String, Double> thresholds = new LinkedHashMap<>();
        Map<String, Learned.ErrorRate> errorRates = new LinkedHashMap<>();
        for (int group = 0; group < groups.count(); group++) {
            thresholds.put(groups.names().name(group), calibration.threshold(group));
            errorRates.put(groups.names().name(group), calibration.errorRate(group));
        }
        return Settings.builder()
                .initial(starts())
                .thresholds(thresholds)
                .learned(new Learned(chains.unseenRate(), calibration.misfitLevel(), errorRates))
                .build();
    }

    /** Where the log's tracks make their first transition. */
    private Map<String, Double> starts() {
        int[] starts = new int[log.names().states().size()];
        double total = 0;
        for (int track = 0; track < log.trackCount(); track++) {
            int row = log.firstRow()[track] + 1;
            while (row < log.firstRow()[track + 1] && !log.isTransition(row)) {
                row++;
            }
            if (row < log.firstRow()[track + 1]) {
                starts[log.state()[row - 1]]++;
                total++;
            }
        }
        Map<String, Double> shares = new LinkedHashMap<>();
        for (int state = 0; state < starts.length; state++) {
            if (starts[state] > 0) {
                shares.put(log.names().states().name(state), starts[state] / total);
            }
        }
        return shares;
    }
}
