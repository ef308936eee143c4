package dev.discern.formats.reach;

import dev.discern.engine.model.Start;
import dev.discern.engine.reach.Solution;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Bounds on a value at the start. */
public record Interval(double lower, double upper) {
    private static final int SHOWN_DIGITS = 8;

    /** The mean over the start states, rounded outwards. */
    static Interval at(Start start, Solution solution) {
        return new Interval(mean(start, solution.lower(), -1), mean(start, solution.upper(), 1));
    }

    /** For people; still an enclosure. */
    String describe() {
        String from = shown(lower, RoundingMode.FLOOR);
        String to = shown(upper, RoundingMode.CEILING);
        return from.equals(to) ? from : "between " + from + " and " + to;
    }

    private static double mean(Start start, double[] values, int side) {
        double sum = 0;
        double size = 0;
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < start.states().length; i++) {
            double value = values[start.states()[i]];
            sum += start.probabilities()[i] * value;
            size += start.probabilities()[i] * Math.abs(value);
            least = Math.min(least, value);
            most = Math.max(most, value);
        }
        double margin = Double.isFinite(sum) ? side * (2.0 * start.states().length + 4) * Math.ulp(size) : 0;
        return Math.max(least, Math.min(most, sum + margin));
    }

    private static String shown(double value, RoundingMode mode) {
        if (Double.isInfinite(value)) {
            return value > 0 ? "infinity" : "minus infinity";
        }
        BigDecimal rounded = new BigDecimal(value, new MathContext(SHOWN_DIGITS, mode)).stripTrailingZeros();
        return Math.abs(value) >= 1 && Math.abs(value) < 1e15 ? rounded.toPlainString() : rounded.toString();
    }
}
