package dev.discern.engine.reach.gaussian;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.discern.engine.Progress;
import dev.discern.engine.graph.Mdp;
import dev.discern.engine.reach.Horizon;
import dev.discern.engine.reach.Limits;
import dev.discern.engine.reach.Objective;
import dev.discern.engine.reach.Problem;
import dev.discern.engine.reach.ReachAvoid;
import dev.discern.engine.reach.Solution;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.numbers.gamma.Erf;
import org.junit.jupiter.api.Test;

class GriddingTest {
    private static final Limits STANDARD = new Limits(1e-9, 300, Progress.NONE);
    private static final Span UNIT = new Span(-1, 1);
    private static final LinearSystem PAPER =
            new LinearSystem(1, 1, 0, 1, UNIT, List.of(new Span(-3, 3)), List.of(UNIT));

    @Test
    void oneStepMatchesThePapersClosedFormAndSaturatedPolicy() {
        Gridding grid = new Gridding(PAPER, 80, 21);
        Problem problem = problem(grid.mdp());
        Solution solution = Horizon.solve(problem, 1, STANDARD, null);
        for (int i = 0; i < grid.points().length; i++) {
            int state = Gridding.FIRST_POINT + i;
            double x = grid.points()[i];
            double saturated = Math.max(-1, Math.min(1, x));
            double exact =
                    (Erf.value((x - saturated + 1) / Math.sqrt(2)) - Erf.value((x - saturated - 1) / Math.sqrt(2))) / 2;
            assertThat(solution.lower()[state]).isCloseTo(exact, within(1e-12));
            assertThat(control(grid, problem, solution, state)).isEqualTo(-saturated);
        }
    }

    @Test
    void otherCoefficientsAimTheMeanAtTheTargetsCentre() {
        LinearSystem system = new LinearSystem(
                0.5, 2, 0.25, 0.3, UNIT, List.of(new Span(-4, -2), new Span(0, 5)), List.of(new Span(1, 1.5)));
        Gridding grid = new Gridding(system, 30, 201);
        int start = grid.startAt(3.2);
        Problem problem = problem(grid.mdp());
        Solution solution = Horizon.solve(problem, 1, STANDARD, null);
        assertThat(control(grid, problem, solution, start)).isCloseTo(-0.3, within(1e-12));
        assertThat(solution.lower()[start]).isCloseTo(Erf.value(0.25 / 0.3 / Math.sqrt(2)), within(1e-12));
        assertThat(grid.startAt(-1)).isEqualTo(Gridding.OUTSIDE);
        assertThat(grid.startAt(1.2)).isEqualTo(Gridding.TARGET);
    }

    @Test
    void halvingTheCellsQuartersTheError() {
        double[] values = new double[5];
        for (int i = 0; i < values.length; i++) {
            Gridding grid = new Gridding(PAPER, 10 << i, 5);
            int start = grid.startAt(2);
            values[i] = ReachAvoid.solve(problem(grid.mdp()), STANDARD).lower()[start];
        }
        for (int i = 2; i < values.length; i++) {
            assertThat((values[i - 1] - values[i - 2]) / (values[i] - values[i - 1]))
                    .isBetween(3.7, 4.3);
        }
    }

    private static double control(Gridding grid, Problem problem, Solution solution, int state) {
        return grid.controls()[solution.choice()[state] - problem.mdp().graph().firstChoice()[state]];
    }

    private static Problem problem(Mdp mdp) {
        BitSet target = new BitSet();
        BitSet outside = new BitSet();
        target.set(Gridding.TARGET);
        outside.set(Gridding.OUTSIDE);
        return new Problem(mdp, target, outside, Objective.reach());
    }
}
