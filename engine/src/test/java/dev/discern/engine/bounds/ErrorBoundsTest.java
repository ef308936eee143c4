package dev.discern.engine.bounds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.discern.engine.Progress;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.RandomModels;
import dev.discern.engine.model.Settings;
import dev.discern.engine.policy.Policy;
import dev.discern.engine.policy.Strategy;
import dev.discern.engine.policy.Synthesis;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ErrorBoundsTest {
    private static final int HORIZON = 4;

    @Test
    void curvesAndBoundsAgreeWithEveryHistoryListed() {
        for (long seed = 0; seed < 150; seed++) {
            Model model = RandomModels.question(seed)
                    .with(Settings.builder().prior(Map.of("m0", 0.7)).build());
            double[] truePrior = model.with(
                            Settings.builder().prior(Map.of("m1", 0.1)).build())
                    .prior();
            Policy policy = Synthesis.of(model, Strategy.UNIFORM, Progress.NONE);
            double[] certain = new double[truePrior.length];
            Arrays.fill(certain, 1);
            List<double[]> histories = new ArrayList<>();
            list(policy, 0, certain, HORIZON, histories);

            ErrorBounds bounds = new ErrorBounds(policy, truePrior, HORIZON, 0.5, Progress.NONE);

            for (ErrorBounds.Curve curve : bounds.curves()) {
                double coefficient = histories.stream()
                        .mapToDouble(chance -> Math.sqrt(chance[curve.first()] * chance[curve.second()]))
                        .sum();
                assertThat(curve.coefficients()[HORIZON]).as("seed %d", seed).isCloseTo(coefficient, within(1e-12));
            }
            double error = histories.stream()
                    .mapToDouble(chance -> error(model, truePrior, chance))
                    .sum();
            assertThat(error)
                    .as("seed %d", seed)
                    .isBetween(bounds.lower(HORIZON) - 1e-12, bounds.upper(HORIZON) + 1e-12);
        }
    }

    @Test
    void aPeriodicChainHasTheDecayAndHorizonOfItsClosedForm() {
        MultiMdpBuilder builder = new MultiMdpBuilder();
        builder.add("a", "s", "go", "left", 0.8).add("a", "s", "go", "right", 0.2);
        builder.add("b", "s", "go", "left", 0.2).add("b", "s", "go", "right", 0.8);
        builder.add("*", "left", "go", "s", 1).add("*", "right", "go", "s", 1);
        Model model = new Model(builder.build(), Settings.NONE);

        ErrorBounds bounds = new ErrorBounds(
                Synthesis.of(model, Strategy.UNIFORM, Progress.NONE), model.prior(), 3, 0.001, Progress.NONE);

        // Every other transition multiplies B by 0.8, and 0.8^28 / 2 is the first below 0.001.
        assertThat(bounds.decay()).isCloseTo(Math.sqrt(0.8), within(1e-9));
        assertThat(bounds.horizonForWantedError()).hasValue(2 * 28 - 1);
        assertThat(bounds.lower(1)).isCloseTo(0.25 * 0.64, within(1e-12));
    }

    /** Adds, for each history, its probability under each candidate. */
    private static void list(Policy policy, int state, double[] chance, int left, List<double[]> histories) {
        MultiMdp mdp = policy.model().mdp();
        CandidateSet remaining = CandidateSet.where(chance.length, candidate -> chance[candidate] > 0);
        if (left == 0 || remaining.isEmpty()) {
            histories.add(chance);
            return;
        }
        int[] choices = policy.playable(state, remaining);
        for (int choice : choices) {
            IntStream.range(mdp.graph().firstEdge()[choice], mdp.graph().firstEdge()[choice + 1])
                    .forEach(edge -> {
                        double[] next = new double[chance.length];
                        Arrays.setAll(next, k -> chance[k] * mdp.probability(choice, k, edge) / choices.length);
                        list(policy, mdp.graph().successor()[edge], next, left - 1, histories);
                    });
        }
    }

    private static double error(Model model, double[] truePrior, double[] chance) {
        int[] groupOf = model.groups().groupOf();
        double[] posterior = new double[model.groups().count()];
        IntStream.range(0, chance.length).forEach(k -> posterior[groupOf[k]] += model.prior()[k] * chance[k]);
        int guess = IntStream.range(0, posterior.length)
                .reduce((a, b) -> posterior[b] > posterior[a] ? b : a)
                .orElseThrow();
        return IntStream.range(0, chance.length)
                .filter(k -> groupOf[k] != guess)
                .mapToDouble(k -> truePrior[k] * chance[k])
                .sum();
    }
}
