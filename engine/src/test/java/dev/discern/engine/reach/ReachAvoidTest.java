package dev.discern.engine.reach;

import static dev.discern.engine.reach.Models.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.discern.engine.Progress;
import dev.discern.engine.graph.Mdp;
import dev.discern.engine.reach.Solution.Status;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReachAvoidTest {
    private static final Limits STANDARD = Limits.untimed(Progress.NONE);
    private static final int SEEDS = Integer.getInteger("seeds", 250);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void intervalsHoldTheOptimumAndThePolicyAttainsThemEvenWithNoTime(int objective) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Problem problem = Models.small(seed, objective);
            double[] optimum = Oracle.optimum(problem);
            Solution solution = ReachAvoid.solve(problem, STANDARD);
            assertSound(problem, solution, optimum, seed);
            assertSound(problem, ReachAvoid.solve(problem, new Limits(1e-6, 0, Progress.NONE)), optimum, seed);
            assertSound(problem, ReachAvoid.solve(problem, new Limits(1e-15, 60, Progress.NONE)), optimum, seed);
            boolean huge = Arrays.stream(optimum).anyMatch(value -> Double.isFinite(value) && value < -1e6);
            if (!huge) {
                assertThat(solution.status()).as("seed %d", seed).isEqualTo(Status.CONVERGED);
            }
        }
    }

    @Test
    void certaintyAndImpossibilityAreExact() {
        for (int seed = 1; seed < 3 * SEEDS; seed += 3) {
            Problem problem = Models.small(seed, 0);
            double[] optimum = Oracle.optimum(problem);
            Solution solution = ReachAvoid.solve(problem, STANDARD);
            for (int state = 0; state < optimum.length; state++) {
                assertThat(solution.lower()[state] == 1).isEqualTo(optimum[state] == 1);
                assertThat(solution.upper()[state] == 0).isEqualTo(optimum[state] < 1e-80);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 100, 300})
    void solvesHaddadMonmegeChainsAndFindsAChoiceThatDoublesCannotSee(int n) {
        assertValue(Models.haddadMonmege(n, 0.7), set(0), set(2 * n), n, 0.7);
        Solution solution = assertValue(Models.haddadMonmege(n, 0.6, 0.7, 0.7, 0.5), set(0), set(2 * n), n, 0.7);
        assertThat(solution.choice()[n] - n).isIn(1, 2);
    }

    @Test
    void solvesAChainWhoseExitsUnderflow() {
        assertValue(Models.haddadMonmege(1200, 0.7), set(0), set(2400), 1200, 0.7);
    }

    @Test
    void solvesAFairWalkOfAHundredThousandStates() {
        int last = 100_000;
        Mdp chain = Models.of(last + 1, at ->
                new double[][] {{Math.max(0, at - 1), 1, Math.min(last, at + 1), 1}, {at, 1}});
        assertValue(chain, set(last), set(0), 25_000, 0.25);
    }

    @Test
    void solvesAFairWalkWhoseChoicesAllTie() {
        int last = 20_000;
        Mdp mdp = Models.of(last + 1, at -> {
            int stride = Math.min(2, Math.min(at, last - at));
            return new double[][] {{Math.max(0, at - 1), 1, Math.min(last, at + 1), 1}, {at - stride, 1, at + stride, 1}
            };
        });
        assertValue(mdp, set(last), set(0), 5000, 0.25);
    }

    @Test
    void aSlipperyGridAgreesWithPlainIterationOfItsPolicy() {
        int side = 40;
        BitSet holes = new BitSet();
        new Random(5).ints(60, 1, side * side - 1).forEach(holes::set);
        assertAgreesWithIteration(new Problem(Models.grid(side, 0.3), set(side * side - 1), holes, Objective.reach()));
    }

    @Test
    void aGridThatBothCoresShareHasTheValuesOfAWalkBetweenTwoWalls() {
        int side = 180;
        double slip = 0.98;
        BitSet west = new BitSet();
        BitSet east = new BitSet();
        for (int row = 0; row < side; row++) {
            west.set(row * side);
            east.set(row * side + side - 1);
        }
        Solution solution = ReachAvoid.solve(Models.grid(side, slip), east, west, Progress.NONE);
        assertThat(solution.status()).isEqualTo(Status.CONVERGED);
        for (int state = 0; state < side * side; state++) {
            // Always heading east is best, and makes the gambler's ruin of the columns.
            double value = (1 - Math.pow(slip, state % side)) / (1 - Math.pow(slip, side - 1));
            assertThat(value).isBetween(solution.lower()[state], solution.upper()[state]);
        }
    }

    @Test
    void aTangleThatDefeatsEliminationAgreesWithPlainIteration() {
        Mdp mdp = Models.tangle(6000, 2, 1);
        BitSet avoid = new BitSet();
        avoid.set(20, 80);
        assertAgreesWithIteration(new Problem(mdp, set(0, 5, 10, 15), avoid, Objective.reach()));
    }

    @Test
    void plateausThatLeakAlmostNothingStillGetAnUpperBound() {
        int side = 60;
        BitSet wall = new BitSet();
        wall.set(30 * side, 31 * side);
        wall.clear(30 * side + 17);
        Problem problem = new Problem(Models.grid(side, 0.05), set(side * side - 1), wall, Objective.reach());
        assertAgreesWithIteration(problem);
    }

    @Test
    void largeComponentsThatAreSolvedSideBySideFeedTheirPredecessors() {
        int length = 1200;
        int target = 7 * length;
        // Fair walks in a binary tree: each leaves at its ends into its children's middles, or to the two last states.
        Mdp mdp = Models.of(target + 2, state -> {
            if (state >= target) {
                return new double[][] {{state, 1}};
            }
            int walk = state / length;
            int at = state % length;
            int left = walk < 3 ? (2 * walk + 1) * length + 99 : target + 1;
            int right = walk < 3 ? (2 * walk + 2) * length + 499 : target;
            return new double[][] {{at == 0 ? left : state - 1, 1, at == length - 1 ? right : state + 1, 1}};
        });
        double left = 100.0 / (length + 1);
        double right = 500.0 / (length + 1);
        double fromLeft = left + (right - left) * left;
        double fromRight = left + (right - left) * right;
        assertValue(mdp, set(target), set(target + 1), 99, fromLeft + (fromRight - fromLeft) * left);
    }

    @Test
    void saysWhenTheTimeIsUp() {
        Problem problem = new Problem(Models.haddadMonmege(50, 0.7), set(0), set(100), Objective.reach());
        Solution solution = ReachAvoid.solve(problem, new Limits(1e-6, 0, Progress.NONE));
        assertThat(solution.status()).isEqualTo(Status.OUT_OF_TIME);
        assertThat(0.7).isBetween(solution.lower()[50], solution.upper()[50]);
    }

    @Test
    void stopsWhenCancelled() {
        Progress cancelled = (stage, fraction) -> {
            throw new CancellationException();
        };
        assertThatThrownBy(() -> ReachAvoid.solve(Models.grid(10, 0.1), set(0), set(5), cancelled))
                .isInstanceOf(CancellationException.class);
    }

    private static Solution assertValue(Mdp mdp, BitSet target, BitSet avoid, int state, double value) {
        Solution solution = ReachAvoid.solve(mdp, target, avoid, Progress.NONE);
        assertThat(solution.status()).isEqualTo(Status.CONVERGED);
        assertThat(value).isBetween(solution.lower()[state], solution.upper()[state]);
        return solution;
    }

    /** Iterates the exported policy from 0, which can only approach its value from below. */
    private static void assertAgreesWithIteration(Problem problem) {
        Solution solution = ReachAvoid.solve(problem, STANDARD);
        assertThat(solution.status()).isEqualTo(Status.CONVERGED);
        Mdp mdp = problem.mdp();
        double[] x = new double[mdp.graph().stateCount()];
        problem.target().stream().forEach(state -> x[state] = 1);
        BitSet stops = problem.stops();
        for (boolean moved = true; moved; ) {
            moved = false;
            for (int state = stops.nextClearBit(0); state < x.length; state = stops.nextClearBit(state + 1)) {
                double value = mdp.expectation(solution.choice()[state], x);
                moved |= value > x[state] * (1 + 1e-14);
                x[state] = value;
            }
        }
        for (int state = stops.nextClearBit(0); state < x.length; state = stops.nextClearBit(state + 1)) {
            assertThat(x[state]).isBetween(solution.lower()[state] * (1 - 1e-9), solution.upper()[state]);
            for (int choice = mdp.graph().firstChoice()[state];
                    choice < mdp.graph().firstChoice()[state + 1];
                    choice++) {
                assertThat(mdp.expectation(choice, x)).isLessThanOrEqualTo(solution.upper()[state]);
            }
        }
    }

    private static void assertSound(Problem problem, Solution solution, double[] optimum, int seed) {
        double[] attained = Oracle.value(problem, solution.choice());
        for (int state = 0; state < optimum.length; state++) {
            // The oracle's own rounding shows only around 0.
            boolean sound = solution.lower()[state] <= attained[state] + 1e-80
                    && optimum[state] - 1e-80 <= solution.upper()[state];
            assertThat(sound)
                    .as(
                            "seed %d, state %d: %s <= %s <= %s <= %s",
                            seed,
                            state,
                            solution.lower()[state],
                            attained[state],
                            optimum[state],
                            solution.upper()[state])
                    .isTrue();
        }
    }
}
