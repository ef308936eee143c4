package dev.discern.formats.evaluation;

import static dev.discern.formats.plot.Markup.escape;

import dev.discern.engine.evaluation.Evaluation;
import dev.discern.engine.evaluation.Evaluation.ClassResult;
import dev.discern.formats.Figures;
import dev.discern.formats.log.LogText;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** An evaluation as one HTML page, which loads nothing and runs nothing. */
public final class EvaluationPage {
    private static final String HEAD = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <style>
            body { font: 15px/1.5 system-ui, sans-serif; color: #1f2328; background: #fff; max-width: 1140px; margin: 2rem auto; padding: 0 1rem }
            h1 { font-size: 1.6rem; margin: 0 } h2 { font-size: 1.15rem; margin: 2.2rem 0 .4rem }
            h1, h2, p { overflow-wrap: anywhere } p { margin: .4rem 0 }
            .lead { font-size: 1.15rem } .muted, small, th { color: #57606a }
            .scroll { overflow-x: auto; margin: .8rem 0 }
            table { border-collapse: collapse; font-variant-numeric: tabular-nums }
            th, td { padding: .3rem .7rem; text-align: right; white-space: nowrap; border-bottom: 1px solid #e6e8eb }
            th { font-weight: 600 } th:first-child, td:first-child { text-align: left; padding-left: 0 }
            .bars { display: grid; grid-template-columns: fit-content(40%) 1fr; gap: .35rem 1rem; align-items: center; margin: .8rem 0 }
            .bars span { overflow: hidden; text-overflow: ellipsis } .bars svg { width: 100%; height: 16px }
            .key { display: inline-block; width: .8em; height: .8em; margin: 0 .3em 0 0 } .key ~ .key { margin-left: 1em }
            .charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); gap: 1rem; align-items: start }
            .charts > svg { width: 100%; height: auto }
            summary { cursor: pointer; margin-top: .8rem }
            </style>
            """;
    private static final String BAR_KEY =
            "<span></span><span class='muted'><i class='key' style='background:#0072B2'></i>right"
                    + "<i class='key' style='background:#D55E00'></i>wrong<i class='key' style='background:#dfe3e8'></i>undecided</span>\n";

    private final StringBuilder html = new StringBuilder(HEAD);

    private EvaluationPage() {}

    public static void write(EvaluationReport report, OutputStream out) throws IOException {
        EvaluationPage page = new EvaluationPage();
        page.addReport(report);
        out.write(page.html.append("</html>\n").toString().getBytes(StandardCharsets.UTF_8));
    }

    private void addReport(EvaluationReport report) {
        add("title", "", "Evaluation of " + report.model());
        add("h1", "", "Evaluation of " + report.model());
        add("p", "muted", "On " + LogText.size(report.size()) + " of " + report.log());
        addModel(report.evaluation());
        add("p", "muted", EvaluationText.KEY);
        LogText.flaws(report.size()).forEach(flaw -> add("p", "", flaw));
        EvaluationReport.Baseline baseline = report.baseline();
        if (baseline != null) {
            add("h2", "", "Baseline: " + baseline.model());
            addModel(baseline.evaluation());
            EvaluationText.comparison(baseline.comparison()).forEach(sentence -> add("p", "", sentence));
        }
        add("h2", "", "The trade-off over thresholds");
        add(
                "p",
                "muted",
                "What one threshold for all classes would give."
                        + (baseline == null ? "" : " Dashed lines are the baseline.")
                        + (report.evaluation().classes().size() > EvaluationCharts.MOST_CLASSES
                                ? " Only the first " + EvaluationCharts.MOST_CLASSES + " classes are drawn."
                                : ""));
        html.append("<div class='charts'>\n");
        new EvaluationCharts(report).all().forEach(chart -> html.append(chart.toSvg()));
        html.append("</div>\n<details><summary>As a table</summary>\n");
        addTable(EvaluationText.tradeOff(report.evaluation().overall()));
        html.append("</details>\n");
        add("h2", "", "First verdicts");
        add("p", "muted", "How many tracks of each class were identified as what.");
        addTable(firstVerdicts(report.evaluation()));
    }

    private void addModel(Evaluation evaluation) {
        add("p", "lead", EvaluationText.headline(evaluation));
        html.append("<div class='bars'>\n");
        for (ClassResult own : evaluation.classes()) {
            double right = own.right().value();
            double wrong = own.wrong().value();
            String words = Figures.percent(right) + " right, " + Figures.percent(wrong) + " wrong";
            html.append(String.format(
                    Locale.ROOT,
                    "<span>%s</span><svg role='img' aria-label='%s'><rect width='100%%' height='16' fill='#dfe3e8'/>"
                            + "<rect width='%.2f%%' height='16' fill='#0072B2'/><rect x='%3$.2f%%' width='%.2f%%' height='16' fill='#D55E00'/></svg>\n",
                    escape(own.label()),
                    words,
                    100 * right,
                    100 * wrong));
        }
        html.append(BAR_KEY).append("</div>\n");
        addTable(EvaluationText.classes(evaluation));
        EvaluationText.notes(evaluation).forEach(note -> add("p", "", note));
    }

    private static List<List<String>> firstVerdicts(Evaluation evaluation) {
        List<String> verdicts = evaluation.classes().stream()
                .flatMap(own -> own.firstVerdicts().keySet().stream())
                .distinct()
                .sorted()
                .toList();
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of("class", "its threshold"), verdicts.stream())
                .toList());
        for (ClassResult own : evaluation.classes()) {
            Stream<String> counts = verdicts.stream()
                    .map(verdict -> Figures.round(own.firstVerdicts().getOrDefault(verdict, 0), 1));
            rows.add(Stream.concat(
                            Stream.of(own.label(), own.threshold() == null ? "-" : LogText.threshold(own.threshold())),
                            counts)
                    .toList());
        }
        return rows;
    }

    private void addTable(List<List<String>> rows) {
        html.append("<div class='scroll'><table>\n");
        for (int row = 0; row < rows.size(); row++) {
            html.append("<tr>");
            for (String cell : rows.get(row)) {
                String text = escape(cell).replaceFirst("(?<=% )\\([-.0-9]+\\)$", "<small>$0</small>");
                html.append(row == 0 ? "<th>" + text + "</th>" : "<td>" + text + "</td>");
            }
            html.append("</tr>\n");
        }
        html.append("</table></div>\n");
    }

    private void add(String tag, String style, String text) {
        html.append("<" + tag + (style.isEmpty() ? "" : " class='" + style + "'") + ">" + escape(text) + "</" + tag
                + ">\n");
    }
}
