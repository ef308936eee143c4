package dev.discern.engine.reach;

import static dev.discern.engine.reach.Models.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.discern.engine.Progress;
import dev.discern.engine.graph.Mdp;
import dev.discern.engine.reach.Audit.Fault;
import dev.discern.engine.reach.Audit.Kind;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AuditorTest {
    private static final Limits STANDARD = Limits.untimed(Progress.NONE);

    /** In state 2, choice 2 waits, choice 3 wins half the time and choice 4 a quarter. */
    private static final Problem GAMBLE = new Problem(
            Models.of(
                    3,
                    state -> state == 2
                            ? new double[][] {{2, 1}, {0, 1, 1, 1}, {0, 1, 1, 3}}
                            : new double[][] {{state, 1}}),
            set(0),
            set(1),
            Objective.reach());

    @Test
    void waitingIsThriftyButNotEqualizing() {
        Audit audit = Auditor.audit(GAMBLE, new int[] {0, 1, 2}, STANDARD);
        assertThat(audit.wasteful().isEmpty()).isTrue();
        assertThat(audit.stalling()).isEqualTo(set(2));
        assertThat(audit.faults())
                .extracting(Fault::kind, Fault::choice, Fault::better)
                .containsExactly(tuple(Kind.NEVER_STOPS, 2, 3));
    }

    @Test
    void theWorseGambleIsEqualizingButNotThrifty() {
        Audit audit = Auditor.audit(GAMBLE, new int[] {0, 1, 4}, STANDARD);
        assertThat(audit.wasteful()).isEqualTo(set(2));
        assertThat(audit.stalling().isEmpty()).isTrue();
        assertThat(audit.faults().get(0).loss()).isBetween(0.2499999, 0.25);
    }

    @Test
    void lossesThatAreEachWithinThePrecisionAddUp() {
        Mdp mdp = Models.of(
                3,
                state -> state == 2 ? new double[][] {{0, 1}, {2, 1, 0, 1e-9, 1, 1e-9}} : new double[][] {{state, 1}});
        Audit audit = Auditor.audit(new Problem(mdp, set(0), set(1), Objective.reach()), new int[] {0, 1, 3}, STANDARD);
        assertThat(audit.wasteful()).isEqualTo(set(2));
        assertThat(audit.faults()).extracting(Fault::state).containsExactly(2);
    }

    @Test
    void aRandomPolicyIsFaultedExactlyWhereBruteForceFindsItWorse() {
        for (int seed = 0; seed < 400; seed++) {
            Problem problem = Models.small(3 * seed + 1, seed % 8);
            int[] first = problem.mdp().graph().firstChoice();
            Random random = new Random(seed * 31L);
            int[] policy = new int[first.length - 1];
            Arrays.setAll(policy, state -> random.nextInt(first[state], first[state + 1]));
            double[] value = Oracle.value(problem, policy);
            double[] best = Oracle.optimum(problem);
            Audit audit = Auditor.audit(problem, policy, STANDARD);
            boolean anyWorse = false;
            for (int state = 0; state < policy.length; state++) {
                boolean worse = audit.wasteful().get(state) || audit.stalling().get(state);
                anyWorse |= worse;
                assertThat(value[state])
                        .isBetween(
                                audit.value().lower()[state] - 1e-80,
                                audit.value().upper()[state] + 1e-80);
                assertThat(worse ? value[state] < best[state] : value[state] >= best[state] - 1e-4)
                        .isTrue();
            }
            assertThat(audit.faults().isEmpty()).as("seed %d", seed).isEqualTo(!anyWorse);
            assertThat(audit.faults()).allMatch(fault -> fault.loss() >= 0);
        }
    }
}
