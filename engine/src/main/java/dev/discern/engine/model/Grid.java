package dev.discern.engine.model;

import dev.discern.engine.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Square cells, named as in {@code r5c6}. Columns count along x and rows along y, both from 0 at the corner.
 *
 * @param x the corner's x
 * @param y the corner's y
 * @param cell the side of a cell
 * @param columns how many there are; if null, the grid runs on both ways, with negative numbers before the corner
 * @param rows likewise
 */
public record Grid(
        double x,
        double y,
        double cell,
        @Nullable Integer columns,
        @Nullable Integer rows) {
    public Grid {
        if (!(cell > 0) || !Double.isFinite(x + y + cell)) {
            throw new BadInputException("grid: \"cell\" needs a size above 0, and the corner a finite x and y");
        }
        if ((columns != null && columns < 1) || (rows != null && rows < 1)) {
            throw new BadInputException("grid: \"columns\" and \"rows\" must be at least 1");
        }
    }

    @Nullable
    String cellAt(Position point) {
        long column = index(point.x() - x);
        long row = index(point.y() - y);
        return within(column, columns) && within(row, rows) ? "r" + row + "c" + column : null;
    }

    Position centreAround(Position point) {
        return new Position(x + (index(point.x() - x) + 0.5) * cell, y + (index(point.y() - y) + 0.5) * cell);
    }

    // The nudge puts 0.3 in cell 3 of a grid of 0.1, as on paper.
    private long index(double distance) {
        return (long) Math.floor(distance / cell + 1e-9);
    }

    private static boolean within(long index, @Nullable Integer count) {
        return count == null || (index >= 0 && index < count);
    }
}
