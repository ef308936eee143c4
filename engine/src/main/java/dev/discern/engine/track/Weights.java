package dev.discern.engine.track;

/**
 * A weight for each candidate, with an exponent of its own, so that no run of evidence rounds a weight to 0. Unlike
 * logarithms, these few multiplications give the same bits on every machine, which a replay relies on.
 */
final class Weights {
    private static final double LEAST_FACTOR = 1e-300;
    private static final long LEAST_VISIBLE_EXPONENT = -900;
    private static final int FRACTION_BITS = 52;
    private static final long FRACTION = (1L << FRACTION_BITS) - 1;
    private static final long ONE = Double.doubleToRawLongBits(1);

    /** For each candidate the bits of a double from 1 to 2, or 0 if it is ruled out; then its power of two. */
    private final long[] parts;

    /** The greatest of the powers, which counts as 0. */
    private long top;

    Weights(int candidates) {
        parts = new long[2 * candidates];
        reset();
    }

    int size() {
        return parts.length / 2;
    }

    private void reset() {
        top = 0;
        for (int i = 0; i < parts.length; i += 2) {
            parts[i] = ONE;
            parts[i + 1] = 0;
        }
    }

    boolean isPossible(int candidate) {
        return parts[2 * candidate] != 0;
    }

    /** Whether some candidate would be left after these factors. */
    boolean survives(double[] factors) {
        for (int candidate = 0; candidate < factors.length; candidate++) {
            if (factors[candidate] > 0 && isPossible(candidate)) {
                return true;
            }
        }
        return false;
    }

    /** Multiplies by factors that it survives, and scales so that the greatest weight lies from 1 to 2. */
    void multiply(double[] factors) {
        long greatest = Long.MIN_VALUE;
        for (int candidate = 0; candidate < factors.length; candidate++) {
            int at = 2 * candidate;
            double factor = factors[candidate];
            if (factor == 0 || parts[at] == 0) {
                parts[at] = 0;
                continue;
            }
            double product = Double.longBitsToDouble(parts[at]) * (factor < LEAST_FACTOR ? LEAST_FACTOR : factor);
            parts[at] = (Double.doubleToRawLongBits(product) & FRACTION) | ONE;
            parts[at + 1] += Math.getExponent(product);
            greatest = Math.max(greatest, parts[at + 1]);
        }
        top = greatest;
    }

    /** Lets the target change, with chance {@code rate}, to any other candidate. */
    void mix(double rate, double[] scratch) {
        double total = read(scratch);
        for (int candidate = 0; candidate < scratch.length; candidate++) {
            double own = scratch[candidate];
            scratch[candidate] = (1 - rate) * own + rate * (total - own) / (scratch.length - 1);
        }
        reset();
        multiply(scratch);
    }

    /** Gives the weights as doubles, in which the tiniest read as 0, and returns their sum. */
    double read(double[] into) {
        double total = 0;
        for (int candidate = 0; candidate < into.length; candidate++) {
            into[candidate] = get(candidate);
            total += into[candidate];
        }
        return total;
    }

    double get(int candidate) {
        long bits = parts[2 * candidate];
        long exponent = parts[2 * candidate + 1] - top;
        return bits == 0 || exponent < LEAST_VISIBLE_EXPONENT
                ? 0
                : Double.longBitsToDouble(bits + (exponent << FRACTION_BITS));
    }

    void save(Memory.Out out) {
        for (int at = 0; at < parts.length; at += 2) {
            out.bits(parts[at]);
            out.whole(parts[at] == 0 ? 0 : parts[at + 1] - top);
        }
    }

    static Weights load(Memory.In in, int candidates) {
        Weights weights = new Weights(candidates);
        for (int at = 0; at < weights.parts.length; at += 2) {
            weights.parts[at] = in.bits();
            weights.parts[at + 1] = in.whole();
        }
        return weights;
    }
}
