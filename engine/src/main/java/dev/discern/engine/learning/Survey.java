package dev.discern.engine.learning;

import dev.discern.engine.evaluation.Log;
import dev.discern.engine.learning.Findings.ClassFindings;
import dev.discern.engine.learning.Findings.Thin;
import dev.discern.engine.model.Groups;
import dev.discern.engine.model.Pairs;
import dev.discern.engine.simulation.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Says what a learned model rests on, and where that is little. */
record Survey(Chains chains, Calibration calibration, Groups groups) {
    private static final int MOST_THIN = 50;
    private static final double DOUBT = 0.05;

    private record Gap(int label, int question, int transitions, int ofAll) {}

    Findings findings(double error, boolean refined) {
        Events events = chains.events();
        Log log = events.log();
        // A class this large with no wrong verdict would be a surprise if its error were above the goal.
        int tracksToVouch = (int) Math.ceil(Math.log(DOUBT) / Math.log1p(-error));
        int[] tracks = log.tracksByLabel();
        List<Thin> thin = new ArrayList<>();
        int thinCount = findThin(thin);
        return new Findings(
                log.size(),
                log.names().states().size(),
                events.actions().size(),
                events.questions() - events.firstChoice(),
                (int) IntStream.range(events.firstChoice(), events.questions())
                        .filter(question -> !chains.isShared(question))
                        .count(),
                events.hasEndings(),
                refined,
                error,
                tracksToVouch,
                IntStream.range(0, tracks.length)
                        .mapToObj(label -> ofClass(label, tracks[label], tracksToVouch))
                        .toList(),
                twins(),
                thinCount,
                thin);
    }

    private ClassFindings ofClass(int label, int tracks, int tracksToVouch) {
        int scored = calibration.scored(label);
        double right = calibration.right(label);
        double wrong = calibration.wrong(label);
        return new ClassFindings(
                name(label),
                tracks,
                calibration.threshold(groups.groupOf()[label]),
                Estimate.ofShare(right / scored, scored),
                Estimate.ofShare(wrong / scored, scored),
                Estimate.ofShare((scored - right - wrong) / scored, scored),
                tracks >= tracksToVouch);
    }

    private List<List<String>> twins() {
        Pairs pairs = Pairs.among(IntStream.range(0, groups.groupOf().length).toArray(), groups);
        return IntStream.range(0, pairs.count())
                .filter(pair -> chains.areAlike(pairs.first()[pair], pairs.second()[pair]))
                .mapToObj(pair -> List.of(name(pairs.first()[pair]), name(pairs.second()[pair])))
                .toList();
    }

    /** Lists the worst places, and returns how many there are in all. */
    private int findThin(List<Thin> into) {
        Events events = chains.events();
        PriorityQueue<Gap> worst = new PriorityQueue<>(Comparator.comparingInt(Gap::ofAll)
                .thenComparing(Comparator.comparingInt(Gap::transitions)
                        .thenComparingInt(Gap::question)
                        .thenComparingInt(Gap::label)
                        .reversed()));
        int count = 0;
        for (int question = events.firstChoice(); question < events.questions(); question++) {
            int[] totals = events.totals(chains.counts(), question);
            int ofAll = IntStream.of(totals).sum();
            for (int label = 0; label < totals.length; label++) {
                if (totals[label] < Findings.ENOUGH_TRANSITIONS) {
                    worst.add(new Gap(label, question, totals[label], ofAll));
                    if (++count > MOST_THIN) {
                        worst.remove();
                    }
                }
            }
        }
        while (!worst.isEmpty()) {
            Gap gap = worst.remove();
            int event = events.firstEvent(gap.question());
            into.add(
                    0,
                    new Thin(
                            name(gap.label()),
                            events.log().names().states().name(events.state(event)),
                            events.actions().name(events.action(event)),
                            gap.transitions()));
        }
        return count;
    }

    private String name(int label) {
        return chains.events().log().names().labels().name(label);
    }
}
