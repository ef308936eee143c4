package dev.discern.engine.reach.linear;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Room for the dense rows of a group of pivots and of their neighbours, used for one front after another. After the
 * states' columns come the exit, the gain and the number of steps.
 */
final class Front {
    static final int EXIT = 0;
    static final int GAIN = 1;
    static final int STEPS = 2;
    static final int EXTRA_COLUMNS = 3;

    private static final double PARALLEL_OPERATIONS = 2e6;
    private static final int PANEL = 32;

    final double[][] rows;
    private int size;
    private int width;

    Front(int widest) {
        rows = new double[widest][widest + EXTRA_COLUMNS];
    }

    /** Starts an empty front of so many states. */
    void clear(int states) {
        size = states;
        width = states + EXTRA_COLUMNS;
        for (int row = 0; row < size; row++) {
            Arrays.fill(rows[row], 0, width, 0);
        }
    }

    /** Sends whatever enters a pivot on to where the pivot leads, a panel of pivots at a time to stay in the cache. */
    void eliminate(int pivots) {
        for (int first = 0; first < pivots; first += PANEL) {
            int from = first;
            int to = Math.min(pivots, from + PANEL);
            for (int pivot = from; pivot < to; pivot++) {
                reroute(rows[pivot], from, pivot);
                normalise(rows[pivot], pivot);
            }
            if (Ordering.cost(to - from, size - to) > PARALLEL_OPERATIONS) {
                IntStream.range(to, size).parallel().forEach(row -> reroute(rows[row], from, to));
            } else {
                for (int row = to; row < size; row++) {
                    reroute(rows[row], from, to);
                }
            }
        }
    }

    private void reroute(double[] row, int from, int to) {
        for (int pivot = from; pivot < to; pivot += 2) {
            int other = Math.min(pivot + 1, to - 1);
            double share = row[pivot];
            double otherShare = other == pivot ? 0 : row[other] + share * rows[pivot][other];
            if (share != 0 || otherShare != 0) {
                addTwo(row, other + 1, share, rows[pivot], otherShare, rows[other]);
            }
        }
    }

    /** Short enough for the compiler to turn into vector instructions. */
    private void addTwo(double[] row, int from, double a, double[] first, double b, double[] second) {
        for (int j = from, end = width; j < end; j++) {
            row[j] = row[j] + a * first[j] + b * second[j];
        }
    }

    /** Divides by all that leaves the pivot: a sum, where Gauss would subtract the loop from 1 and lose the digits. */
    private void normalise(double[] row, int pivot) {
        double leaving = 0;
        double lost = 0;
        for (int j = pivot + 1; j <= size + EXIT; j++) {
            double term = row[j] - lost;
            double sum = leaving + term;
            lost = (sum - leaving) - term;
            leaving = sum;
        }
        for (int j = pivot + 1; j < width; j++) {
            row[j] /= leaving;
        }
    }
}
