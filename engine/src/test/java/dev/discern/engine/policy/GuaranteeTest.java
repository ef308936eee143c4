package dev.discern.engine.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.engine.Progress;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.model.Pairs;
import dev.discern.engine.model.RandomModels;
import dev.discern.engine.simulation.Target;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Policies that claim detection achieve it, and no others can. */
class GuaranteeTest {
    @ParameterizedTest
    @EnumSource
    void theCoefficientOfEveryPairVanishesExactlyWhereDetectionIsClaimed(Strategy strategy) {
        int claims = 0;
        for (long seed = 0; seed < 120; seed++) {
            Model model = RandomModels.question(seed);
            Policy policy = Synthesis.of(model, strategy, Progress.NONE);
            double worst = 0;
            Pairs pairs =
                    Pairs.among(CandidateSet.all(model.mdp().candidateCount()).toArray(), model.groups());
            for (int pair = 0; pair < pairs.count(); pair++) {
                worst = Math.max(worst, coefficientInTheLimit(policy, pairs.first()[pair], pairs.second()[pair]));
            }
            if (policy.detectable()) {
                claims++;
                assertThat(worst).as("seed %d", seed).isLessThan(1e-9);
            } else if (model.avoid().isEmpty()) {
                assertThat(worst).as("seed %d", seed).isGreaterThan(1e-9);
            }
        }
        assertThat(claims).isGreaterThan(20);
    }

    @Test
    void theFastStrategyFindsTheTruthAndNeverEntersAForbiddenState() {
        int tracks = 0;
        for (long seed = 0; seed < 120; seed++) {
            Model model = RandomModels.question(seed);
            Policy policy = Synthesis.of(model, Strategy.FAST, Progress.NONE);
            for (int truth = 0; truth < model.mdp().candidateCount() && policy.detectable(); truth++) {
                assertThat(follow(policy, truth, new SplittableRandom(seed)))
                        .as("seed %d", seed)
                        .isGreaterThan(1 - 1e-9);
                tracks++;
            }
        }
        assertThat(tracks).isGreaterThan(80);
    }

    /** The belief in the true group at the end of a long track. */
    private static double follow(Policy policy, int truth, SplittableRandom random) {
        Model model = policy.model();
        MultiMdp mdp = model.mdp();
        Target target = new Target(model, truth, random);
        CandidateSet remaining = CandidateSet.all(mdp.candidateCount());
        double[] belief = model.prior().clone();
        double right = 0;
        for (int step = 0; step < 100_000 && (step < 300 || right <= 1 - 1e-9); step++) {
            int choice = policy.advise(target.state(), remaining, belief, step, random.nextLong());
            int edge = target.move(choice);
            assertThat(model.avoid().get(target.state())).isFalse();
            remaining = remaining.and(mdp.support(choice, edge));
            Arrays.setAll(belief, candidate -> belief[candidate] * mdp.probability(choice, candidate, edge));
            double total = Arrays.stream(belief).sum();
            Arrays.setAll(belief, candidate -> belief[candidate] / total);
            right = 0;
            for (int candidate = 0; candidate < belief.length; candidate++) {
                right += model.groups().separates(candidate, truth) ? 0 : belief[candidate];
            }
        }
        return right;
    }

    /** After 2^20 transitions of uniform play among the playable choices, by squaring a dense matrix. */
    private static double coefficientInTheLimit(Policy policy, int first, int second) {
        MultiMdp mdp = policy.model().mdp();
        int states = mdp.states().size();
        int both = 1 << first | 1 << second;
        int[] sets = java.util.stream.IntStream.range(0, 1 << mdp.candidateCount())
                .filter(set -> (set & both) == both)
                .toArray();
        double[][] matrix = new double[sets.length * states][sets.length * states];
        for (int from = 0; from < matrix.length; from++) {
            CandidateSet remaining = new CandidateSet(sets[from / states], 0, 0, 0);
            int[] choices = policy.playable(from % states, remaining);
            for (int choice : choices) {
                for (int edge = mdp.graph().firstEdge()[choice];
                        edge < mdp.graph().firstEdge()[choice + 1];
                        edge++) {
                    double root =
                            Math.sqrt(mdp.probability(choice, first, edge) * mdp.probability(choice, second, edge));
                    if (root > 0) {
                        int set = Arrays.binarySearch(sets, (int)
                                remaining.and(mdp.support(choice, edge)).word0());
                        matrix[from][set * states + mdp.graph().successor()[edge]] += root / choices.length;
                    }
                }
            }
        }
        for (int doubling = 0; doubling < 20; doubling++) {
            matrix = square(matrix);
        }
        return Arrays.stream(matrix[(sets.length - 1) * states]).sum();
    }

    private static double[][] square(double[][] matrix) {
        double[][] square = new double[matrix.length][matrix.length];
        for (int i = 0; i < matrix.length; i++) {
            for (int k = 0; k < matrix.length; k++) {
                for (int j = 0; j < matrix.length && matrix[i][k] > 1e-100; j++) {
                    square[i][j] += matrix[i][k] * matrix[k][j];
                }
            }
        }
        return square;
    }
}
