package dev.discern.engine.model;

import dev.discern.engine.BadInputException;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A named polygon. */
record Zone(String name, double[] xs, double[] ys, DoubleSummaryStatistics xRange, DoubleSummaryStatistics yRange) {
    static Zone of(String name, @Nullable List<List<Double>> corners) {
        if (corners == null || corners.size() < 3 || !corners.stream().allMatch(Zone::isPoint)) {
            throw new BadInputException("zones: \"" + name + "\" needs three or more corners, each as [x, y]");
        }
        double[] xs = corners.stream().mapToDouble(corner -> corner.get(0)).toArray();
        double[] ys = corners.stream().mapToDouble(corner -> corner.get(1)).toArray();
        return new Zone(
                name,
                xs,
                ys,
                Arrays.stream(xs).summaryStatistics(),
                Arrays.stream(ys).summaryStatistics());
    }

    /** By the even-odd rule, with the border counted in. */
    boolean contains(double x, double y) {
        if (x < xRange.getMin() || x > xRange.getMax() || y < yRange.getMin() || y > yRange.getMax()) {
            return false;
        }
        boolean inside = false;
        for (int to = 0, from = xs.length - 1; to < xs.length; from = to++) {
            double side = (xs[to] - xs[from]) * (y - ys[from]) - (ys[to] - ys[from]) * (x - xs[from]);
            if (side == 0 && (x - xs[from]) * (x - xs[to]) <= 0 && (y - ys[from]) * (y - ys[to]) <= 0) {
                return true;
            }
            boolean spansY = (ys[from] > y) != (ys[to] > y);
            inside ^= spansY && (side > 0) == (ys[to] > ys[from]);
        }
        return inside;
    }

    Position centre() {
        return new Position(xRange.getAverage(), yRange.getAverage());
    }

    private static boolean isPoint(@Nullable List<Double> corner) {
        return corner != null
                && corner.size() == 2
                && corner.stream().allMatch(value -> value != null && Double.isFinite(value));
    }
}
