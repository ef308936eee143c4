package dev.discern.engine.reach.gaussian;

import dev.discern.engine.BadInputException;

/** An interval of the real line; either end may be infinite. */
public record Span(double from, double to) {
    public Span {
        if (!(from <= to)) {
            throw new BadInputException("the interval " + from + ":" + to + " ends before it starts");
        }
    }

    double length() {
        return to - from;
    }

    boolean holds(double x) {
        return from <= x && x <= to;
    }

    boolean holdsInside(double x) {
        return from < x && x < to;
    }
}
