package dev.discern.formats.evaluation;

import dev.discern.engine.evaluation.Evaluation;
import dev.discern.engine.evaluation.Evaluation.ClassResult;
import dev.discern.engine.evaluation.Evaluation.TradeOff;
import dev.discern.formats.Figures;
import dev.discern.formats.plot.Axis;
import dev.discern.formats.plot.LineChart;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** What the threshold trades: more verdicts and sooner, against more of them wrong. */
record EvaluationCharts(EvaluationReport report) {
    static final int MOST_CLASSES = 14;
    private static final int BASELINE_DASH = 1;
    private static final Axis THRESHOLD = Axis.log("threshold, as odds t / (1 − t)");

    List<LineChart> all() {
        return List.of(
                byThreshold("Right", Axis.percent("share of tracks").range(0, 1), TradeOff::right),
                byThreshold("Wrong", Axis.percent("share of tracks"), TradeOff::wrong),
                byThreshold(
                        "Time to a verdict",
                        Axis.linear("mean transitions").range(0, Double.NaN),
                        at -> at.time() == null ? Double.NaN : at.time()),
                rightAgainstWrong());
    }

    private LineChart byThreshold(String title, Axis axis, ToDoubleFunction<TradeOff> value) {
        LineChart chart = new LineChart(
                title,
                THRESHOLD
                        .range(1, 1e9)
                        .labelled(odds -> odds < 1e5 ? Figures.round(odds, 1) : "1e" + Math.round(Math.log10(odds))),
                axis);
        addClasses(chart, report.evaluation(), value, 0);
        if (report.baseline() != null) {
            addClasses(chart, report.baseline().evaluation(), value, BASELINE_DASH);
        }
        return chart.mark("0.98", odds(0.98));
    }

    private static void addClasses(LineChart chart, Evaluation evaluation, ToDoubleFunction<TradeOff> value, int dash) {
        for (int i = 0; i < Math.min(MOST_CLASSES, evaluation.classes().size()); i++) {
            ClassResult own = evaluation.classes().get(i);
            chart.series(
                    dash == BASELINE_DASH ? "" : own.label(),
                    values(own, at -> odds(at.threshold())),
                    values(own, value),
                    i,
                    dash);
        }
    }

    private LineChart rightAgainstWrong() {
        LineChart chart = new LineChart(
                "Right against wrong, all classes",
                Axis.percent("wrong"),
                Axis.percent("right").range(0, 1));
        ClassResult model = report.evaluation().overall();
        chart.series("model", values(model, TradeOff::wrong), values(model, TradeOff::right), 0, 0);
        if (report.baseline() != null) {
            ClassResult baseline = report.baseline().evaluation().overall();
            chart.series(
                    "baseline", values(baseline, TradeOff::wrong), values(baseline, TradeOff::right), 0, BASELINE_DASH);
        }
        return chart.mark("wrong at the model's own thresholds", model.wrong().value());
    }

    private static double[] values(ClassResult result, ToDoubleFunction<TradeOff> value) {
        return result.tradeOff().stream().mapToDouble(value).toArray();
    }

    private static double odds(double threshold) {
        return threshold / (1 - threshold);
    }
}
