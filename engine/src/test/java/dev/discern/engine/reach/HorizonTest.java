package dev.discern.engine.reach;

import static dev.discern.engine.reach.Models.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.engine.Progress;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.Mdp;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HorizonTest {
    private static final Limits STANDARD = Limits.untimed(Progress.NONE);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void agreesWithThePlainRecursionAndItsScheduleAttainsIt(int objective) {
        for (int seed = 0; seed < 150; seed++) {
            assertAgrees(Models.small(seed, objective), seed % 10 == 9 ? 200 : seed % 10);
        }
    }

    @Test
    void regularTilesAndSkippedOnesChangeNothing() {
        Mdp grid = Models.grid(90, 0.1);
        assertAgrees(new Problem(grid, set(4000), set(4001, 3000, 77), Objective.reach()), 30);
        assertAgrees(new Problem(grid, set(), set(4001, 4003, 4092), Objective.safety()), 12);
    }

    @Test
    void theBestActionDependsOnTheStepsLeft() {
        // A gamble that is over at once, or a sure way of two steps.
        Mdp mdp = Models.of(4, state -> state == 2 ? new double[][] {{0, 1, 1, 1}, {3, 1}} : new double[][] {{0, 1}});
        Schedule.Builder builder = new Schedule.Builder(4);
        Horizon.solve(new Problem(mdp, set(0), set(1), Objective.reach()), 5, STANDARD, builder);
        Schedule schedule = builder.build();
        assertThat(IntStream.rangeClosed(1, 5).map(left -> schedule.choiceAt(2, left)))
                .containsExactly(2, 3, 3, 3, 3);
    }

    @Test
    void outOfTimeItStillEnclosesTheValue() {
        for (int seed = 0; seed < 160; seed++) {
            Problem problem = Models.small(seed, seed % 8);
            Solution solution = Horizon.solve(problem, 9, new Limits(1e-6, 0, Progress.NONE), null);
            assertEncloses(solution, recursion(problem, 9, null));
            assertThat(solution.status()).isNotEqualTo(Solution.Status.ROUNDING_LIMIT);
        }
    }

    @Test
    void anAuditValuesAScheduleAndBlamesItExactlyWhereItFallsShort() {
        for (int seed = 0; seed < 200; seed++) {
            Problem problem = Models.small(3 * seed + 1, seed % 7);
            int[] firstChoice = problem.mdp().graph().firstChoice();
            Schedule policy = Schedule.stationary(Arrays.copyOf(firstChoice, firstChoice.length - 1));
            Audit audit = HorizonAuditor.audit(problem, 4, policy, STANDARD);
            double[] value = recursion(problem, 4, policy);
            double[] best = recursion(problem, 4, null);
            assertEncloses(audit.value(), value);
            for (int state = 0; state < value.length; state++) {
                double gap = best[state] - value[state];
                assertThat(audit.wasteful().get(state) ? gap > 1e-12 : gap < 1e-4)
                        .isTrue();
            }
            assertThat(audit.faults().isEmpty()).isEqualTo(audit.wasteful().isEmpty());
        }
    }

    private static void assertAgrees(Problem problem, int steps) {
        Schedule.Builder schedule = new Schedule.Builder(problem.mdp().graph().stateCount());
        Solution solution = Horizon.solve(problem, steps, STANDARD, schedule);
        assertThat(solution.status()).isEqualTo(Solution.Status.CONVERGED);
        assertEncloses(solution, recursion(problem, steps, null));
        assertEncloses(solution, recursion(problem, steps, schedule.build()));
        assertThat(Horizon.solve(problem, steps, STANDARD, null).lower()).isEqualTo(solution.lower());
    }

    private static void assertEncloses(Solution solution, double[] values) {
        assertThat(IntStream.range(0, values.length)
                        .filter(state -> values[state] < solution.lower()[state] - 1e-14
                                || values[state] > solution.upper()[state] + 1e-14))
                .isEmpty();
    }

    /** The values of a policy, or the best values, straight from the definition. */
    private static double[] recursion(Problem problem, int steps, Schedule policy) {
        ChoiceGraph graph = problem.mdp().graph();
        Objective objective = problem.objective();
        double[] values = new double[graph.stateCount()];
        for (int left = 0; left <= steps; left++) {
            double[] later = values.clone();
            for (int state = 0; state < values.length; state++) {
                IntStream choices = IntStream.range(graph.firstChoice()[state], graph.firstChoice()[state + 1]);
                if (problem.target().get(state) || problem.avoid().get(state)) {
                    values[state] = objective.rewards().length > 0
                            ? choices.mapToDouble(objective::reward).max().orElseThrow()
                            : problem.target().get(state) ? objective.onTarget() : objective.onAvoid();
                } else if (left == 0) {
                    values[state] = objective.unstopped();
                } else {
                    values[state] = (policy == null ? choices : IntStream.of(policy.choiceAt(state, left)))
                            .mapToDouble(choice -> objective.reward(choice)
                                    + objective.discount() * problem.mdp().expectation(choice, later))
                            .max()
                            .orElseThrow();
                }
            }
        }
        return values;
    }
}
