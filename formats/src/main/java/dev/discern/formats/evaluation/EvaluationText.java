package dev.discern.formats.evaluation;

import static dev.discern.formats.Figures.count;
import static dev.discern.formats.Figures.percent;

import dev.discern.engine.evaluation.Evaluation;
import dev.discern.engine.evaluation.Evaluation.ClassResult;
import dev.discern.engine.evaluation.Evaluation.TradeOff;
import dev.discern.engine.evaluation.Outcomes.Comparison;
import dev.discern.engine.evaluation.Outcomes.Difference;
import dev.discern.engine.simulation.Spread;
import dev.discern.formats.Figures;
import dev.discern.formats.log.LogText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An evaluation's sentences and tables, which the terminal and the page both show. */
public final class EvaluationText {
    static final String KEY =
            "Brackets give 95% confidence intervals. One wrong verdict makes a track wrong. Times are transitions to the first verdict.";

    private static final double SIGNIFICANT = 0.05;

    private EvaluationText() {}

    public static List<String> lines(EvaluationReport report) {
        List<String> lines = new ArrayList<>();
        lines.add(report.model() + " on " + LogText.size(report.size()) + " of " + report.log());
        addModel(lines, report.evaluation());
        lines.add(KEY);
        lines.addAll(LogText.flaws(report.size()));
        lines.addAll(List.of("", "With one threshold for all classes:"));
        lines.addAll(Figures.table(tradeOff(report.evaluation().overall())));
        EvaluationReport.Baseline baseline = report.baseline();
        if (baseline != null) {
            lines.addAll(List.of("", "Baseline " + baseline.model()));
            addModel(lines, baseline.evaluation());
            lines.addAll(comparison(baseline.comparison()));
        }
        return lines;
    }

    private static void addModel(List<String> lines, Evaluation evaluation) {
        lines.addAll(List.of(headline(evaluation), ""));
        lines.addAll(Figures.table(classes(evaluation)));
        lines.add("");
        lines.addAll(notes(evaluation));
    }

    static String headline(Evaluation evaluation) {
        ClassResult all = evaluation.overall();
        return "Of " + count(all.tracks(), "track") + ", " + percent(all.right().value()) + " were right, "
                + percent(all.wrong().value()) + " wrong and "
                + percent(all.undecided().value()) + " undecided.";
    }

    static List<String> notes(Evaluation evaluation) {
        List<String> notes = new ArrayList<>();
        List<String> strangers = evaluation.classes().stream()
                .filter(own -> !own.inModel())
                .map(ClassResult::label)
                .toList();
        if (!strangers.isEmpty()) {
            notes.add("Not in the model, so that any verdict is wrong"
                    + (evaluation.overall().inModel() ? ", and left out of \"all\": " : ": ") + Figures.list(strangers)
                    + ".");
        }
        if (evaluation.refused() > 0) {
            notes.add("A monitor would refuse " + count(evaluation.refused(), "row")
                    + ", whose action is missing or not the model's.");
        }
        return notes;
    }

    static List<List<String>> classes(Evaluation evaluation) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(
                List.of("class", "tracks", "right", "wrong", "undecided", "unexplained", "mean time", "median", "90%"));
        evaluation.classes().forEach(own -> rows.add(row(own)));
        rows.add(row(evaluation.overall()));
        return rows;
    }

    static List<List<String>> tradeOff(ClassResult result) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("threshold", "right", "wrong", "undecided", "mean time"));
        for (TradeOff at : result.tradeOff()) {
            rows.add(List.of(
                    LogText.threshold(at.threshold()),
                    percent(at.right()),
                    percent(at.wrong()),
                    percent(at.undecided()),
                    at.time() == null ? "-" : tenths(at.time())));
        }
        return rows;
    }

    static List<String> comparison(Comparison comparison) {
        return List.of(difference("Right", comparison.right()), difference("Wrong", comparison.wrong()));
    }

    private static String difference(String what, Difference difference) {
        return what + " under the model alone: " + count(difference.onlyModel(), "track")
                + "; under the baseline alone: "
                + Figures.round(difference.onlyBaseline(), 1) + ". That "
                + (difference.pValue() < SIGNIFICANT ? "is more than" : "could be")
                + " chance (p "
                + (difference.pValue() < 0.001 ? "< 0.001" : "= " + Figures.round(difference.pValue(), 2)) + ").";
    }

    private static List<String> row(ClassResult own) {
        Spread time = own.time();
        return List.of(
                own.label(),
                Figures.round(own.tracks(), 1),
                LogText.share(own.right()),
                LogText.share(own.wrong()),
                LogText.share(own.undecided()),
                percent(own.unexplained().value()),
                time == null ? "-" : tenths(time.mean().value()),
                time == null ? "-" : Figures.round(time.median(), 1),
                time == null ? "-" : Figures.round(time.p90(), 1));
    }

    private static String tenths(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }
}
