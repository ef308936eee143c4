package dev.discern.engine.reach.linear;

import java.util.stream.IntStream;

/**
 * The dense rows of a group of pivots and of their neighbours. After the states' columns come the exit, the gain and
 * the number of steps.
 */
final class Front {
    static final int EXIT = 0;
    static final int GAIN = 1;
    static final int STEPS = 2;
    static final int EXTRA_COLUMNS = 3;

    private static final double PARALLEL_OPERATIONS = 2e6;
    private static final int PANEL = 32;

    /** Positions in the order of elimination, pivots first. */
    final int[] states;

    final int pivots;
    final double[][] rows;

    Front(int[] states, int pivots) {
        this.states = states;
        this.pivots = pivots;
        rows = new double[states.length][];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = new double[states.length + EXTRA_COLUMNS];
        }
    }

    /** Sends whatever enters a pivot on to where the pivot leads, a panel of pivots at a time to stay in the cache. */
    void eliminate() {
        for (int first = 0; first < pivots; first += PANEL) {
            int from = first;
            int to = Math.min(pivots, from + PANEL);
            for (int pivot = from; pivot < to; pivot++) {
                reroute(rows[pivot], from, pivot);
                normalise(rows[pivot], pivot);
            }
            if (Ordering.cost(to - from, rows.length - to) > PARALLEL_OPERATIONS) {
                IntStream.range(to, rows.length).parallel().forEach(row -> reroute(rows[row], from, to));
            } else {
                for (int row = to; row < rows.length; row++) {
                    reroute(rows[row], from, to);
                }
            }
        }
    }

    /** Adds what the eliminated {@code child} leaves for its neighbours; {@code slot} gives their rows here. */
    void absorb(Front child, int[] slot) {
        int size = child.states.length;
        for (int i = child.pivots; i < size; i++) {
            double[] source = child.rows[i];
            double[] row = rows[slot[child.states[i]]];
            for (int j = child.pivots; j < size; j++) {
                row[slot[child.states[j]]] += source[j];
            }
            for (int extra = 0; extra < EXTRA_COLUMNS; extra++) {
                row[states.length + extra] += source[size + extra];
            }
            // Only the pivots' rows are needed from here on.
            child.rows[i] = child.rows[0];
        }
    }

    /** Fills in the pivots' entries of {@code x} from those of later states, for the gain or the steps. */
    void substitute(int column, double[] x) {
        for (int pivot = pivots - 1; pivot >= 0; pivot--) {
            double[] row = rows[pivot];
            double sum = row[states.length + column];
            for (int j = pivot + 1; j < states.length; j++) {
                sum += row[j] * x[states[j]];
            }
            x[states[pivot]] = sum;
        }
    }

    private void reroute(double[] row, int from, int to) {
        int pivot = from;
        for (; pivot + 4 <= to; pivot += 4) {
            rerouteFour(row, pivot);
        }
        for (; pivot < to; pivot++) {
            double share = row[pivot];
            double[] onward = rows[pivot];
            for (int j = share == 0 ? row.length : pivot + 1; j < row.length; j++) {
                row[j] += share * onward[j];
            }
        }
    }

    private void rerouteFour(double[] row, int pivot) {
        double[] first = rows[pivot];
        double[] second = rows[pivot + 1];
        double[] third = rows[pivot + 2];
        double[] fourth = rows[pivot + 3];
        double a = row[pivot];
        double b = row[pivot + 1] + a * first[pivot + 1];
        double c = row[pivot + 2] + a * first[pivot + 2] + b * second[pivot + 2];
        double d = row[pivot + 3] + a * first[pivot + 3] + b * second[pivot + 3] + c * third[pivot + 3];
        if (a + b + c + d != 0) {
            // Two short loops, because the compiler turns those into vector instructions.
            addTwo(row, pivot + 4, a, first, b, second);
            addTwo(row, pivot + 4, c, third, d, fourth);
        }
    }

    private static void addTwo(double[] row, int from, double a, double[] first, double b, double[] second) {
        for (int j = from; j < row.length; j++) {
            row[j] = row[j] + a * first[j] + b * second[j];
        }
    }

    /** Divides by all that leaves the pivot: a sum, where Gauss would subtract the loop from 1 and lose the digits. */
    private void normalise(double[] row, int pivot) {
        double leaving = 0;
        double lost = 0;
        for (int j = pivot + 1; j <= states.length + EXIT; j++) {
            double term = row[j] - lost;
            double sum = leaving + term;
            lost = (sum - leaving) - term;
            leaving = sum;
        }
        for (int j = pivot + 1; j < row.length; j++) {
            row[j] /= leaving;
        }
    }
}
