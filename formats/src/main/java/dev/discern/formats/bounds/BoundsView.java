package dev.discern.formats.bounds;

import static dev.discern.formats.Figures.count;
import static dev.discern.formats.Figures.round;

import dev.discern.formats.Figures;
import dev.discern.formats.bounds.BoundsReport.PairReport;
import dev.discern.formats.plot.Axis;
import dev.discern.formats.plot.LineChart;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A report of bounds for people: as text, and as a plot. */
public final class BoundsView {
    private static final int ROWS = 10;

    private BoundsView() {}

    public static String headline(BoundsReport report) {
        String error = round(report.error(), 3);
        return (report.horizonForError() == null
                        ? "The upper bound on the error does not come down to " + error + " as far as it was followed"
                        : "Under the paper's policy the error is at most " + error + " after "
                                + count(report.horizonForError(), "transition"))
                + (report.detectable() ? "." : "; the model is not detectable.");
    }

    public static List<String> lines(BoundsReport report) {
        PairReport slowest = slowest(report);
        int horizon = report.upper().length - 1;
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "transitions",
                "error at least",
                "error at most",
                "B(" + String.join(", ", slowest.candidates()) + ")"));
        IntStream.rangeClosed(0, ROWS)
                .map(row -> row * horizon / ROWS)
                .distinct()
                .forEach(t -> rows.add(List.of(
                        Integer.toString(t),
                        round(report.lower()[t], 3),
                        round(report.upper()[t], 3),
                        round(slowest.coefficients()[t], 3))));
        List<String> lines = new ArrayList<>(List.of(
                headline(report),
                "In the long run the bound is multiplied by " + round(report.decay(), 6)
                        + " at each transition; the slowest pair is " + Figures.list(slowest.candidates()) + ".",
                ""));
        lines.addAll(Figures.table(rows));
        return lines;
    }

    public static String svg(BoundsReport report) {
        double[] transitions =
                IntStream.range(0, report.upper().length).asDoubleStream().toArray();
        PairReport slowest = slowest(report);
        return new LineChart(
                        "Error bounds under the paper's policy", Axis.linear("transitions"), Axis.log("probability"))
                .series("upper bound", transitions, report.upper())
                .series("lower bound", transitions, report.lower())
                .series("B(" + String.join(", ", slowest.candidates()) + ")", transitions, slowest.coefficients(), 2, 1)
                .level("wanted error", report.error())
                .toSvg();
    }

    private static PairReport slowest(BoundsReport report) {
        return report.pairs().stream()
                .max(Comparator.comparingDouble(PairReport::decay))
                .orElseThrow();
    }
}
