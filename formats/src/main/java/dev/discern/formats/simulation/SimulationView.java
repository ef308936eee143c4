package dev.discern.formats.simulation;

import static dev.discern.formats.Figures.count;
import static dev.discern.formats.Figures.percent;
import static dev.discern.formats.Figures.round;

import dev.discern.engine.model.Model;
import dev.discern.engine.simulation.Estimate;
import dev.discern.engine.simulation.Simulation;
import dev.discern.engine.simulation.Spread;
import dev.discern.engine.simulation.SwitchingTrial;
import dev.discern.formats.Figures;
import dev.discern.formats.plot.Axis;
import dev.discern.formats.plot.LineChart;
import dev.discern.formats.simulation.SimulationReport.CandidateReport;
import dev.discern.formats.simulation.SimulationReport.Sample;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A simulation's report for people: as text, and as a plot. */
public final class SimulationView {
    private static final int MOST_MATRIX_COLUMNS = 8;

    private SimulationView() {}

    public static String headline(SimulationReport report) {
        Spread transitions = report.overall().transitions();
        return (transitions == null
                        ? "No track got a verdict"
                        : round(transitions.mean().value(), 3) + " transitions to a verdict on average, "
                                + percent(report.overall().wrong().value()) + " wrong")
                + (report.detectable() ? "." : "; the model is not detectable.");
    }

    public static List<String> lines(SimulationReport report) {
        Simulation.Summary overall = report.overall();
        List<String> lines = new ArrayList<>(List.of(
                headline(report),
                count(report.tracks(), "track") + ", strategy "
                        + report.strategy().name().toLowerCase(Locale.ROOT) + ", seed " + report.seed()
                        + ". Intervals are at 95% confidence.",
                ""));
        if (overall.transitions() != null && overall.cost() != null) {
            lines.addAll(Figures.table(List.of(
                    List.of("to a verdict", "mean", "interval", "median", "90%", "99%", "most"),
                    row("transitions", overall.transitions()),
                    row("cost", overall.cost()))));
            lines.add("");
        }
        lines.add("Right " + share(overall.right()) + ", wrong " + share(overall.wrong()) + ", undecided within "
                + count(report.maxTransitions(), "transition") + " " + share(overall.undecided()) + ".");
        lines.add("");
        lines.addAll(confusion(report.candidates()));
        if (report.switching() != null) {
            lines.add("");
            lines.addAll(switching(report.switching()));
        }
        return lines;
    }

    public static String svg(SimulationReport report, Model model) {
        LineChart chart = new LineChart(
                "Belief in the truth on simulated tracks",
                Axis.linear("transitions"),
                Axis.linear("belief").range(0, 1));
        int candidates = report.candidates().size();
        for (int i = 0; i < report.samples().size(); i++) {
            Sample sample = report.samples().get(i);
            double[] transitions =
                    Arrays.stream(sample.transitions()).asDoubleStream().toArray();
            chart.series(i < candidates ? sample.candidate() : "", transitions, sample.belief(), i % candidates, 0);
        }
        if (IntStream.range(0, model.groups().count())
                .allMatch(group -> model.threshold(group) == model.threshold(0))) {
            chart.level("threshold", model.threshold(0));
        }
        return chart.toSvg();
    }

    private static List<String> confusion(List<CandidateReport> candidates) {
        boolean wide = candidates.get(0).verdicts().size() > MOST_MATRIX_COLUMNS;
        List<List<String>> rows = new ArrayList<>();
        List<String> header = new ArrayList<>(List.of(wide ? "truth" : "truth \\ verdict"));
        header.addAll(
                wide ? List.of("right", "wrong") : candidates.get(0).verdicts().keySet());
        header.addAll(List.of("none", "mean transitions"));
        rows.add(header);
        for (CandidateReport candidate : candidates) {
            Simulation.Summary summary = candidate.summary();
            List<String> row = new ArrayList<>(List.of(candidate.candidate()));
            row.addAll(
                    wide
                            ? List.of(
                                    percent(summary.right().value()),
                                    percent(summary.wrong().value()))
                            : candidate.verdicts().values().stream()
                                    .map(String::valueOf)
                                    .toList());
            row.add(String.valueOf(candidate.noVerdict()));
            row.add(
                    summary.transitions() == null
                            ? "-"
                            : round(summary.transitions().mean().value(), 3));
            rows.add(row);
        }
        return Figures.table(rows);
    }

    private static List<String> switching(SwitchingTrial trial) {
        Estimate rate = trial.falseRevisionsPer1000();
        return List.of(
                "With this switching rate, on " + count(trial.tracks(), "track") + " that change after "
                        + count(trial.length(), "transition") + ":",
                "  before the change, " + round(rate.value(), 2) + " false revisions in 1,000 transitions ("
                        + round(rate.low(), 2) + " to " + round(rate.high(), 2) + ")",
                "  after it, " + share(trial.noticed()) + " are revised rightly"
                        + (trial.delay() == null
                                ? ""
                                : ", in " + round(trial.delay().mean().value(), 3) + " transitions on average"));
    }

    private static List<String> row(String name, Spread spread) {
        return List.of(
                name,
                round(spread.mean().value(), 3),
                round(spread.mean().low(), 3) + " to " + round(spread.mean().high(), 3),
                round(spread.median(), 3),
                round(spread.p90(), 3),
                round(spread.p99(), 3),
                round(spread.max(), 3));
    }

    private static String share(Estimate estimate) {
        return percent(estimate.value()) + " (" + percent(estimate.low()) + " to " + percent(estimate.high()) + ")";
    }
}
