package dev.discern.engine.reach;

import dev.discern.engine.graph.ChoiceGraph;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/** Values by brute force: every deterministic policy, each solved by Gauss-Jordan elimination in 120 digits. */
final class Oracle {
    private static final MathContext DIGITS = new MathContext(120);

    private Oracle() {}

    static double[] optimum(Problem problem) {
        int[] firstChoice = problem.mdp().graph().firstChoice();
        int[] policy = Arrays.copyOf(firstChoice, firstChoice.length - 1);
        double[] best = value(problem, policy);
        for (int state = 0; state < policy.length; ) {
            boolean matters = !problem.stops().get(state) || problem.objective().rewards().length > 0;
            if (matters && ++policy[state] < firstChoice[state + 1]) {
                double[] value = value(problem, policy);
                Arrays.setAll(best, at -> Math.max(best[at], value[at]));
                state = 0;
            } else {
                policy[state] = firstChoice[state];
                state++;
            }
        }
        return best;
    }

    static double[] value(Problem problem, int[] policy) {
        int size = policy.length;
        Objective objective = problem.objective();
        boolean[][] reaches = closure(problem, policy);
        BigDecimal[][] system = new BigDecimal[size][size + 1];
        double[] infinite = new double[size];
        for (int state = 0; state < size; state++) {
            Arrays.fill(system[state], BigDecimal.ZERO);
            system[state][state] = BigDecimal.ONE;
            double reward = objective.reward(policy[state]);
            if (problem.stops().get(state)) {
                double stop = problem.target().get(state) ? objective.onTarget() : objective.onAvoid();
                system[state][size] = new BigDecimal(objective.rewards().length > 0 ? reward : stop);
            } else if (isRecurrent(reaches, state)) {
                system[state][size] = new BigDecimal(objective.unstopped());
                for (int from = 0; from < size; from++) {
                    infinite[from] += reaches[from][state] && reward != 0 ? reward * Double.POSITIVE_INFINITY : 0;
                }
            } else {
                system[state][size] = new BigDecimal(reward);
                subtractRow(problem, policy[state], system[state]);
            }
        }
        double[] values = solve(system);
        Arrays.setAll(values, state -> values[state] + infinite[state]);
        return values;
    }

    private static void subtractRow(Problem problem, int choice, BigDecimal[] row) {
        ChoiceGraph graph = problem.mdp().graph();
        BigDecimal total = BigDecimal.ZERO;
        for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
            total = total.add(new BigDecimal(problem.mdp().probability()[edge]));
        }
        BigDecimal scale = new BigDecimal(problem.objective().discount()).divide(total, DIGITS);
        for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
            int next = graph.successor()[edge];
            row[next] = row[next].subtract(
                    scale.multiply(new BigDecimal(problem.mdp().probability()[edge])), DIGITS);
        }
    }

    private static double[] solve(BigDecimal[][] system) {
        int size = system.length;
        for (int pivot = 0; pivot < size; pivot++) {
            for (int row = 0; row < size; row++) {
                if (row != pivot && system[row][pivot].signum() != 0) {
                    BigDecimal factor = system[row][pivot].divide(system[pivot][pivot], DIGITS);
                    for (int column = pivot + 1; column <= size; column++) {
                        system[row][column] =
                                system[row][column].subtract(factor.multiply(system[pivot][column]), DIGITS);
                    }
                }
            }
        }
        double[] values = new double[size];
        Arrays.setAll(
                values,
                row -> system[row][size].divide(system[row][row], DIGITS).doubleValue());
        return values;
    }

    private static boolean isRecurrent(boolean[][] reaches, int state) {
        for (int other = 0; other < reaches.length; other++) {
            if (reaches[state][other] && !reaches[other][state]) {
                return false;
            }
        }
        return true;
    }

    private static boolean[][] closure(Problem problem, int[] policy) {
        ChoiceGraph graph = problem.mdp().graph();
        boolean[][] reaches = new boolean[policy.length][policy.length];
        for (int state = 0; state < policy.length; state++) {
            reaches[state][state] = true;
            int end = problem.stops().get(state) ? 0 : graph.firstEdge()[policy[state] + 1];
            for (int edge = graph.firstEdge()[policy[state]]; edge < end; edge++) {
                reaches[state][graph.successor()[edge]] = true;
            }
        }
        for (int via = 0; via < policy.length; via++) {
            for (boolean[] from : reaches) {
                for (int to = 0; to < policy.length; to++) {
                    from[to] |= from[via] && reaches[via][to];
                }
            }
        }
        return reaches;
    }
}
