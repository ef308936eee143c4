package dev.discern.formats.plot;

import static dev.discern.formats.plot.Markup.escape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** A line chart as SVG, which can stand as a file or inside a page. It needs no script, style sheet or font. */
public final class LineChart {
    /** Okabe and Ito's colours, which colour-blind people can tell apart, without the yellow that white swallows. */
    private static final String[] COLOURS = {"#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000"
    };

    private static final String[] DASHES = {"none", "7 4", "2 3", "9 3 2 3"};
    private static final String MUTED = "#57606a";
    private static final int WIDTH = 560;
    private static final int LEFT = 66;
    private static final int TOP = 40;
    private static final int PLOT_WIDTH = 470;
    private static final int PLOT_HEIGHT = 240;
    private static final int BOTTOM = TOP + PLOT_HEIGHT;
    private static final int LEGEND_TOP = BOTTOM + 62;
    private static final int LEGEND_LINE = 19;
    private static final int LEGEND_CHARS = 60;
    private static final int MOST_LEGEND_ENTRIES = 28;
    private static final double CHAR_WIDTH = 7;

    private final String title;
    private final Axis xAxis;
    private final Axis yAxis;
    private final List<Series> series = new ArrayList<>();
    private final List<Reference> references = new ArrayList<>();

    private record Series(String name, double[] xs, double[] ys, int colour, int dash) {
        String stroke() {
            return "fill='none' stroke-width='2' stroke-linejoin='round' stroke='" + COLOURS[colour % COLOURS.length]
                    + "' stroke-dasharray='" + DASHES[(dash + colour / COLOURS.length) % DASHES.length] + "'";
        }
    }

    private record Reference(String name, double value, boolean upright) {}

    public LineChart(String title, Axis xAxis, Axis yAxis) {
        this.title = title;
        this.xAxis = xAxis;
        this.yAxis = yAxis;
    }

    /** Adds a line in the next colour. A point that is not finite breaks it. */
    public LineChart series(String name, double[] xs, double[] ys) {
        return series(name, xs, ys, series.size(), 0);
    }

    /** Adds a line whose colour and dash pattern are chosen by number, from 0. With no name it has no legend entry. */
    public LineChart series(String name, double[] xs, double[] ys, int colour, int dash) {
        series.add(new Series(name, xs, ys, colour, dash));
        return this;
    }

    /** Adds a reference line across the chart. */
    public LineChart level(String name, double y) {
        references.add(new Reference(name, y, false));
        return this;
    }

    /** Adds an upright reference line. */
    public LineChart mark(String name, double x) {
        references.add(new Reference(name, x, true));
        return this;
    }

    public String toSvg() {
        Axis x = xAxis.fitted(DoubleStream.concat(
                series.stream().flatMapToDouble(line -> Arrays.stream(line.xs())), referenced(true)));
        Axis y = yAxis.fitted(DoubleStream.concat(
                series.stream().flatMapToDouble(line -> Arrays.stream(line.ys())), referenced(false)));
        StringBuilder body = new StringBuilder();
        add(body, "<text x='%d' y='24' font-size='14' font-weight='600'>%s</text>", LEFT, escape(title));
        drawAxes(body, x, y);
        // An inner viewport clips, and needs no id that could clash with another chart's on the same page.
        add(
                body,
                "<svg x='%d' y='%d' width='%d' height='%d' viewBox='%1$d %2$d %3$d %4$d'>",
                LEFT - 2,
                TOP - 2,
                PLOT_WIDTH + 4,
                PLOT_HEIGHT + 4);
        series.forEach(line -> add(
                body,
                "<path %s d='%s'><title>%s</title></path>",
                line.stroke(),
                path(line, x, y),
                escape(line.name())));
        add(body, "</svg>");
        references.forEach(reference -> drawReference(body, reference, reference.upright() ? x : y));
        int height = drawLegend(body);
        StringBuilder svg = new StringBuilder();
        add(
                svg,
                "<svg xmlns='http://www.w3.org/2000/svg' role='img' aria-label='%s' viewBox='0 0 %d %d' width='%2$d' height='%3$d'"
                        + " font-family='system-ui, sans-serif' font-size='12' fill='#1f2328'>",
                escape(title),
                WIDTH,
                height);
        add(svg, "<rect width='100%%' height='100%%' fill='#ffffff'/>");
        return svg.append(body).append("</svg>\n").toString();
    }

    private DoubleStream referenced(boolean upright) {
        return references.stream()
                .filter(reference -> reference.upright() == upright)
                .mapToDouble(Reference::value);
    }

    private static void drawAxes(StringBuilder svg, Axis x, Axis y) {
        for (double tick : x.ticks()) {
            add(svg, "<path stroke='#e6e8eb' d='M%.1f %dV%d'/>", across(x, tick), TOP, BOTTOM);
            add(
                    svg,
                    "<text x='%.1f' y='%d' text-anchor='middle' fill='%s'>%s</text>",
                    across(x, tick),
                    BOTTOM + 17,
                    MUTED,
                    escape(x.format().apply(tick)));
        }
        for (double tick : y.ticks()) {
            add(svg, "<path stroke='#e6e8eb' d='M%d %.1fh%d'/>", LEFT, down(y, tick), PLOT_WIDTH);
            add(
                    svg,
                    "<text x='%d' y='%.1f' text-anchor='end' fill='%s'>%s</text>",
                    LEFT - 7,
                    down(y, tick) + 4,
                    MUTED,
                    escape(y.format().apply(tick)));
        }
        add(svg, "<path fill='none' stroke='%s' d='M%d %dV%dh%d'/>", MUTED, LEFT, TOP, BOTTOM, PLOT_WIDTH);
        add(
                svg,
                "<text x='%d' y='%d' text-anchor='middle'>%s</text>",
                LEFT + PLOT_WIDTH / 2,
                BOTTOM + 37,
                escape(x.title()));
        add(
                svg,
                "<text transform='translate(16 %d) rotate(-90)' text-anchor='middle'>%s</text>",
                TOP + PLOT_HEIGHT / 2,
                escape(y.title()));
    }

    private static String path(Series line, Axis x, Axis y) {
        StringBuilder path = new StringBuilder();
        String last = "";
        for (int i = 0; i < line.xs().length; i++) {
            boolean shown = x.shows(line.xs()[i]) && y.shows(line.ys()[i]);
            String point = shown ? tenths(across(x, line.xs()[i])) + " " + tenths(down(y, line.ys()[i])) : "";
            if (shown && !point.equals(last)) {
                path.append(last.isEmpty() ? 'M' : 'L').append(point);
            }
            last = point;
        }
        return path.toString();
    }

    private static void drawReference(StringBuilder svg, Reference reference, Axis axis) {
        double fraction = axis.fraction(reference.value());
        if (!(fraction >= 0 && fraction <= 1)) {
            return;
        }
        String line = "<path stroke='" + MUTED + "' stroke-dasharray='4 3' d='M%.1f %.1f%s'/>";
        String label = "<text x='%.1f' y='%.1f' text-anchor='%s' fill='" + MUTED
                + "' stroke='#ffffff' stroke-width='3' paint-order='stroke'>%s</text>";
        if (reference.upright()) {
            double at = across(axis, reference.value());
            boolean before = fraction > 0.7;
            add(svg, line, at, (double) TOP, "v" + PLOT_HEIGHT);
            add(svg, label, at + (before ? -5 : 5), TOP + 13.0, before ? "end" : "start", escape(reference.name()));
        } else {
            double at = down(axis, reference.value());
            add(svg, line, (double) LEFT, at, "h" + PLOT_WIDTH);
            add(svg, label, LEFT + PLOT_WIDTH - 4.0, at + (fraction > 0.9 ? 15 : -5), "end", escape(reference.name()));
        }
    }

    /** Returns the height that the whole chart needs. */
    private int drawLegend(StringBuilder svg) {
        List<Series> named =
                series.stream().filter(line -> !line.name().isEmpty()).toList();
        double x = LEFT;
        int y = LEGEND_TOP;
        for (Series line : named.subList(0, Math.min(named.size(), MOST_LEGEND_ENTRIES))) {
            String name = line.name().length() > LEGEND_CHARS
                    ? line.name().substring(0, LEGEND_CHARS - 1) + "…"
                    : line.name();
            double width = 42 + CHAR_WIDTH * name.length();
            if (x > LEFT && x + width > WIDTH) {
                x = LEFT;
                y += LEGEND_LINE;
            }
            add(
                    svg,
                    "<path %s d='M%.0f %dh22'/><text x='%.0f' y='%d'>%s</text>",
                    line.stroke(),
                    x,
                    y - 4,
                    x + 28,
                    y,
                    escape(name));
            x += width;
        }
        if (named.size() > MOST_LEGEND_ENTRIES) {
            y += LEGEND_LINE;
            add(
                    svg,
                    "<text x='%d' y='%d' fill='%s'>and %d more</text>",
                    LEFT,
                    y,
                    MUTED,
                    named.size() - MOST_LEGEND_ENTRIES);
        }
        return named.isEmpty() ? y - 12 : y + 14;
    }

    private static double across(Axis axis, double value) {
        return LEFT + PLOT_WIDTH * axis.fraction(value);
    }

    private static double down(Axis axis, double value) {
        return BOTTOM - PLOT_HEIGHT * axis.fraction(value);
    }

    private static double tenths(double pixels) {
        return Math.round(10 * Math.max(-1e5, Math.min(1e5, pixels))) / 10.0;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would make Error Prone a dependency.
    private static void add(StringBuilder svg, String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
