package dev.discern.formats.plot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/**
 * An axis of a chart.
 *
 * @param min where it starts, or NaN to fit the data
 * @param max likewise
 * @param format words a tick's value
 */
public record Axis(String title, boolean log, double min, double max, DoubleFunction<String> format) {
    private static final int MOST_INTERVALS = 7;

    public static Axis linear(String title) {
        return new Axis(title, false, Double.NaN, Double.NaN, Axis::plain);
    }

    /** Points at or below 0 are left out. */
    public static Axis log(String title) {
        return new Axis(title, true, Double.NaN, Double.NaN, Axis::plain);
    }

    /** For shares, shown from 0%. */
    public static Axis percent(String title) {
        return new Axis(title, false, 0, Double.NaN, share -> plain(100 * share) + "%");
    }

    /** Either end may be NaN. What lies outside is cut off. */
    public Axis range(double from, double to) {
        return new Axis(title, log, from, to, format);
    }

    public Axis labelled(DoubleFunction<String> labels) {
        return new Axis(title, log, min, max, labels);
    }

    boolean shows(double value) {
        return Double.isFinite(value) && (!log || value > 0);
    }

    /** This axis with its open ends set to round values around the data. */
    Axis fitted(DoubleStream values) {
        DoubleSummaryStatistics data =
                values.filter(this::shows).map(this::scaled).summaryStatistics();
        double low = !Double.isNaN(min) ? scaled(min) : data.getCount() == 0 ? 0 : data.getMin();
        double high = Double.isNaN(max) ? data.getMax() : scaled(max);
        high = high > low + 1e-12 * Math.abs(low) ? high : low + Math.max(1, 1e-6 * Math.abs(low));
        double step = step(high - low);
        return range(
                Double.isNaN(min) ? unscaled(Math.floor(low / step + 1e-9) * step) : min,
                Double.isNaN(max) ? unscaled(Math.ceil(high / step - 1e-9) * step) : max);
    }

    /** From 0 at the start of a fitted axis to 1 at its end. */
    double fraction(double value) {
        return (scaled(value) - scaled(min)) / (scaled(max) - scaled(min));
    }

    List<Double> ticks() {
        double step = step(scaled(max) - scaled(min));
        return LongStream.rangeClosed(
                        (long) Math.ceil(scaled(min) / step - 1e-9), (long) Math.floor(scaled(max) / step + 1e-9))
                .mapToObj(i -> unscaled(i * step))
                .toList();
    }

    private double step(double span) {
        double least = log ? Math.max(1, span / MOST_INTERVALS) : span / MOST_INTERVALS;
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return power
                * DoubleStream.of(1, 2, 5)
                        .filter(times -> times * power >= least)
                        .findFirst()
                        .orElse(10);
    }

    private double scaled(double value) {
        return log ? Math.log10(value) : value;
    }

    private double unscaled(double value) {
        return log ? Math.pow(10, Math.max(-307, Math.min(308, value))) : value;
    }

    private static String plain(double value) {
        BigDecimal rounded = new BigDecimal(value, new MathContext(6)).stripTrailingZeros();
        boolean extreme = value != 0 && (Math.abs(value) < 0.00099 || Math.abs(value) >= 1e6);
        return extreme
                ? rounded.movePointLeft(exponent(rounded)).stripTrailingZeros().toPlainString() + "e"
                        + exponent(rounded)
                : rounded.toPlainString();
    }

    private static int exponent(BigDecimal number) {
        return number.precision() - number.scale() - 1;
    }
}
