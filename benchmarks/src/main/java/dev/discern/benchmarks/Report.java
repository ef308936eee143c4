package dev.discern.benchmarks;

import static dev.discern.formats.Figures.round;

import java.util.List;

/** Prints Markdown tables, a row as soon as it is measured. */
public final class Report {
    private static final List<String> RATIOS = List.of("measure", "Discern", "against", "ratio", "goal");
    private static final List<String> GROWTH =
            List.of("what", "input", "seconds", "times a tenth's", "MB", "times a tenth's");

    private List<String> header = List.of();

    /** The range in which a ratio should lie. */
    public record Goal(double least, double most) {
        public static final Goal NONE = new Goal(0, Double.POSITIVE_INFINITY);

        public static Goal atLeast(double least) {
            return new Goal(least, NONE.most);
        }

        public static Goal atMost(double most) {
            return new Goal(0, most);
        }

        String judge(double ratio) {
            if (equals(NONE)) {
                return "";
            }
            String text = least > 0 ? "≥ " + round(least, 3) : "≤ " + round(most, 3);
            return ratio >= least && ratio <= most ? text : text + ", **missed**";
        }
    }

    /** One of Discern's figures, to be set against others in the same unit. */
    public final class Measure {
        private final String what;
        private final double value;
        private final String unit;

        private Measure(String what, double value, String unit) {
            this.what = what;
            this.value = value;
            this.unit = unit;
        }

        public void against(String peer, double theirs, Goal goal) {
            double ratio = value / theirs;
            String against = peer + ": " + shown(theirs);
            print(RATIOS, List.of(what, shown(value), against, round(ratio, 3), goal.judge(ratio)));
        }

        public void alone() {
            print(RATIOS, List.of(what, shown(value), "", "", ""));
        }

        private String shown(double figure) {
            return round(figure, 3) + " " + unit;
        }
    }

    public Measure measure(String what, double value, String unit) {
        return new Measure(what, value, unit);
    }

    /** Shows a rate in thousands. */
    public Measure rate(String what, double perSecond) {
        return new Measure(what, thousands(perSecond), "k/s");
    }

    public static double thousands(double count) {
        return count / 1000;
    }

    /** What an input costs, beside a tenth of it. Memory is left out where it was not measured. */
    public void growth(String what, String input, Cost tenth, Cost whole) {
        boolean weighed = whole.megabytes() > 0;
        print(
                GROWTH,
                List.of(
                        what,
                        input,
                        round(whole.seconds(), 2),
                        round(whole.seconds() / tenth.seconds(), 2),
                        weighed ? round(whole.megabytes(), 2) : "",
                        weighed ? round(whole.megabytes() / tenth.megabytes(), 2) : ""));
    }

    private void print(List<String> columns, List<String> cells) {
        if (!header.equals(columns)) {
            header = columns;
            System.out.printf("%n| %s |%n%s|%n", String.join(" | ", columns), "|---".repeat(columns.size()));
        }
        System.out.println("| " + String.join(" | ", cells) + " |");
    }
}
