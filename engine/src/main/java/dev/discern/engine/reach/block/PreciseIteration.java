package dev.discern.engine.reach.block;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.reach.linear.PreciseElimination;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Policy iteration in ever more digits, for blocks in which rows that doubles cannot tell apart decide the value.
 *
 * <p>Each step earns a bonus far above the rounding error. Once no row improves on those values by half of it, they
 * bound the true ones; they are close if the bonus is small against the number of steps that a policy can take.
 */
final class PreciseIteration {
    private static final int FEWEST_DIGITS = 48;
    private static final int MOST_DIGITS = 25_000;
    /** The digits left to rounding errors, which have at most billions of operations to build up in. */
    private static final int GUARD_DIGITS = 18;

    private static final BigDecimal TWO = BigDecimal.valueOf(2);

    private final Block block;
    private final Goal goal;
    private final int[] policy;
    private MathContext digits = new MathContext(FEWEST_DIGITS);
    private BigDecimal[] attained = new BigDecimal[0];
    private BigDecimal[] limit = new BigDecimal[0];

    /** Improves {@code policy}, which must exit, in place. */
    PreciseIteration(Block block, Goal goal, int[] policy) {
        this.block = block;
        this.goal = goal;
        this.policy = policy;
    }

    /** Returns whether it came within the tolerance, which fails only if the block is too large or the time is up. */
    boolean run(double tolerance) {
        while (digits.getPrecision() <= MOST_DIGITS) {
            Optional<PreciseElimination> chain =
                    PreciseElimination.of(block.chain(policy, block.gain()), digits, goal.clock());
            if (chain.isEmpty()) {
                return false;
            }
            attained = chain.get().solve(gains(null));
            if (improve(attained, bonuses(attained), false)) {
                continue;
            }
            if (settle(chain.get(), tolerance)) {
                return true;
            }
            digits = new MathContext(2 * digits.getPrecision());
        }
        return false;
    }

    double[] attained() {
        return Arrays.stream(attained).mapToDouble(BigDecimal::doubleValue).toArray();
    }

    double[] limit() {
        return Arrays.stream(limit).mapToDouble(BigDecimal::doubleValue).toArray();
    }

    /** Optimises with the bonus, for as long as that stays close to the values without it. */
    private boolean settle(PreciseElimination start, double tolerance) {
        BigDecimal[] bonus = bonuses(attained);
        int[] plain = policy.clone();
        Optional<PreciseElimination> chain = Optional.of(start);
        boolean settled = false;
        while (chain.isPresent()) {
            limit = chain.get().solve(gains(bonus));
            if (!isClose(tolerance)) {
                break;
            }
            settled = !improve(limit, bonus, true);
            chain = settled
                    ? Optional.empty()
                    : PreciseElimination.of(block.chain(policy, block.gain()), digits, goal.clock());
        }
        System.arraycopy(plain, 0, policy, 0, plain.length);
        return settled;
    }

    private BigDecimal[] bonuses(BigDecimal[] values) {
        return Arrays.stream(values)
                .map(value -> value.scaleByPowerOfTen(GUARD_DIGITS - digits.getPrecision()))
                .toArray(BigDecimal[]::new);
    }

    private BigDecimal[] gains(BigDecimal @Nullable [] bonus) {
        BigDecimal[] gains = new BigDecimal[policy.length];
        for (int node = 0; node < gains.length; node++) {
            BigDecimal gain = new BigDecimal(block.gain()[policy[node]], digits);
            gains[node] = bonus == null ? gain : gain.add(signed(bonus[node]), digits);
        }
        return gains;
    }

    private boolean isClose(double tolerance) {
        BigDecimal share = BigDecimal.valueOf(tolerance);
        for (int node = 0; node < policy.length; node++) {
            BigDecimal distance = limit[node].subtract(attained[node], digits).abs();
            if (distance.compareTo(attained[node].multiply(share, digits)) > 0) {
                return false;
            }
        }
        return true;
    }

    /** Takes each row that beats {@code x} by half the bonus, counting the bonus itself if it is paid. */
    private boolean improve(BigDecimal[] x, BigDecimal[] bonus, boolean paid) {
        boolean improved = false;
        for (int node = 0; node < policy.length; node++) {
            BigDecimal half = bonus[node].divide(TWO, digits);
            BigDecimal best = paid ? half.negate() : half;
            int current = policy[node];
            for (int row = block.firstRow(node); row < block.firstRow(node + 1); row++) {
                BigDecimal advantage = row == current ? best : signed(residual(row, x[node], x));
                if (advantage.compareTo(best) > 0) {
                    best = advantage;
                    policy[node] = row;
                    improved = true;
                }
            }
        }
        return improved;
    }

    private BigDecimal residual(int row, BigDecimal here, BigDecimal[] x) {
        ChoiceGraph graph = block.graph();
        BigDecimal sum = new BigDecimal(block.gain()[row], digits)
                .subtract(new BigDecimal(block.exit()[row], digits).multiply(here, digits), digits);
        for (int edge = graph.firstEdge()[row]; edge < graph.firstEdge()[row + 1]; edge++) {
            BigDecimal rise = x[graph.successor()[edge]].subtract(here, digits);
            sum = sum.add(new BigDecimal(block.weight()[edge], digits).multiply(rise, digits), digits);
        }
        return sum;
    }

    private BigDecimal signed(BigDecimal value) {
        return goal.sense() > 0 ? value : value.negate();
    }
}
