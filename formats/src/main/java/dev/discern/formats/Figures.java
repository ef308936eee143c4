package dev.discern.formats;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** Numbers and lists, as reports show them to people. */
public final class Figures {
    private static final int MOST_NAMES = 12;

    private Figures() {}

    /** To so many significant digits, but with every digit before the point. */
    public static String round(double value, int digits) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        if (Math.abs(value) >= Math.pow(10, digits - 1) && Math.abs(value) < 1e15) {
            return String.format(Locale.ROOT, "%,.0f", value);
        }
        BigDecimal rounded =
                BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros();
        return value == 0 || (Math.abs(value) >= 1e-5 && Math.abs(value) < 1e15)
                ? rounded.toPlainString()
                : rounded.toString().toLowerCase(Locale.ROOT);
    }

    public static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    /** Such as "1 state" or "2,000 states". */
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** Such as "a, b and c", or the first few of {@code total} and how many more there are. */
    public static String list(List<String> names, int total) {
        if (total > Math.min(names.size(), MOST_NAMES)) {
            List<String> shown = names.subList(0, Math.min(names.size(), MOST_NAMES));
            return String.join(", ", shown) + String.format(Locale.ROOT, " and %,d more", total - shown.size());
        }
        return names.size() < 2
                ? String.join("", names)
                : String.join(", ", names.subList(0, names.size() - 1)) + " and " + names.get(names.size() - 1);
    }

    public static String list(List<String> names) {
        return list(names, names.size());
    }

    /** Rows of cells as lines of aligned columns, the first to the left and the others to the right. */
    public static List<String> table(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        return rows.stream()
                .map(row -> {
                    StringBuilder line = new StringBuilder(
                            row.get(0) + " ".repeat(widths[0] - row.get(0).length()));
                    for (int column = 1; column < widths.length; column++) {
                        line.append(" "
                                        .repeat(2
                                                + widths[column]
                                                - row.get(column).length()))
                                .append(row.get(column));
                    }
                    return line.toString().stripTrailing();
                })
                .toList();
    }
}
