package dev.discern.engine.reach.gaussian;

import dev.discern.engine.BadInputException;
import java.util.List;

/**
 * The system x' = a x + b u + c + sigma w, with standard normal w, as in section 5.2 of the paper.
 *
 * @param controls where u may lie
 * @param safe closed, bounded intervals; all else is to be avoided
 * @param target open intervals
 */
public record LinearSystem(
        double a, double b, double c, double sigma, Span controls, List<Span> safe, List<Span> target) {
    public static final int MAX_SPANS = 1000;

    public LinearSystem {
        if (!Double.isFinite(a + b + c + controls.length())) {
            throw new BadInputException("the coefficients and the controls must be finite");
        }
        if (!(sigma > 0 && Double.isFinite(sigma))) {
            throw new BadInputException("sigma: " + sigma + " must be above 0");
        }
        if (safe.isEmpty() || !safe.stream().allMatch(span -> Double.isFinite(span.length()))) {
            throw new BadInputException("the safe set must be one or more bounded intervals, as in -3:3");
        }
        if (safe.size() + target.size() > MAX_SPANS) {
            throw new BadInputException("the sets have more intervals than the limit of " + MAX_SPANS);
        }
    }

    boolean isTarget(double x) {
        return target.stream().anyMatch(span -> span.holdsInside(x));
    }

    boolean isSafe(double x) {
        return safe.stream().anyMatch(span -> span.holds(x));
    }
}
