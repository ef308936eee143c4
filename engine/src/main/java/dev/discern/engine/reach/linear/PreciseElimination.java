package dev.discern.engine.reach.linear;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;

/** Elimination without subtraction in as many digits as are asked for, and with no underflow. */
public final class PreciseElimination {
    private static final double MOST_OPERATIONS = 1e8;

    /** Where a state leads once all before it are gone, and the shares of earlier rows that it took over. */
    private record Row(Map<Integer, BigDecimal> onward, Map<Integer, BigDecimal> shares, BigDecimal leaving) {}

    private final Chain chain;
    private final MathContext digits;
    private final int[] order;
    private final int[] position;
    private final List<Row> rows = new ArrayList<>();

    private PreciseElimination(Chain chain, Ordering ordering, MathContext digits) {
        this.chain = chain;
        this.digits = digits;
        order = ordering.states();
        position = ordering.positions();
    }

    /** The eliminated chain, from which every state must be able to exit; empty if it would take too long. */
    public static Optional<PreciseElimination> of(Chain chain, MathContext digits, BooleanSupplier outOfTime) {
        return MinimumDegree.of(chain.first(), chain.target(), MOST_OPERATIONS)
                .map(ordering -> new PreciseElimination(chain, ordering, digits))
                .filter(elimination -> elimination.run(outOfTime));
    }

    /** The expected total of these gains, in place of the chain's own. */
    public BigDecimal[] solve(BigDecimal[] gain) {
        int size = order.length;
        BigDecimal[] values = new BigDecimal[size + 1];
        values[size] = BigDecimal.ZERO;
        for (int at = 0; at < size; at++) {
            Row row = rows.get(at);
            values[at] = sum(gain[order[at]], row.shares, values).divide(row.leaving, digits);
        }
        BigDecimal[] x = new BigDecimal[size];
        for (int at = size - 1; at >= 0; at--) {
            values[at] = sum(values[at], rows.get(at).onward, values);
            x[order[at]] = values[at];
        }
        return x;
    }

    private boolean run(BooleanSupplier outOfTime) {
        for (int at = 0; at < order.length && !outOfTime.getAsBoolean(); at++) {
            NavigableMap<Integer, BigDecimal> row = original(order[at]);
            for (Map.Entry<Integer, BigDecimal> share = row.firstEntry();
                    share != null && share.getKey() < at;
                    share = row.higherEntry(share.getKey())) {
                BigDecimal factor = share.getValue();
                rows.get(share.getKey()).onward.forEach((to, weight) -> add(row, to, factor.multiply(weight, digits)));
            }
            Map<Integer, BigDecimal> onward = row.tailMap(at, false);
            BigDecimal leaving = onward.values().stream().reduce(BigDecimal.ZERO, (a, b) -> a.add(b, digits));
            if (leaving.signum() == 0) {
                return false;
            }
            onward.replaceAll((to, weight) -> weight.divide(leaving, digits));
            rows.add(new Row(onward, row.headMap(at), leaving));
        }
        return rows.size() == order.length;
    }

    /** A state's edges by position; the exit is one past the last. */
    private NavigableMap<Integer, BigDecimal> original(int state) {
        NavigableMap<Integer, BigDecimal> row = new TreeMap<>();
        if (chain.exit()[state] > 0) {
            row.put(order.length, new BigDecimal(chain.exit()[state], digits));
        }
        for (int edge = chain.first()[state]; edge < chain.first()[state + 1]; edge++) {
            add(row, position[chain.target()[edge]], new BigDecimal(chain.weight()[edge], digits));
        }
        return row;
    }

    private void add(Map<Integer, BigDecimal> row, int to, BigDecimal weight) {
        row.merge(to, weight, (a, b) -> a.add(b, digits));
    }

    private BigDecimal sum(BigDecimal start, Map<Integer, BigDecimal> weights, BigDecimal[] values) {
        BigDecimal sum = start;
        for (Map.Entry<Integer, BigDecimal> entry : weights.entrySet()) {
            sum = sum.add(entry.getValue().multiply(values[entry.getKey()], digits), digits);
        }
        return sum;
    }
}
