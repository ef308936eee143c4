package dev.discern.engine.track;

import static dev.discern.engine.track.Rig.coins;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.discern.engine.model.Model;
import dev.discern.engine.model.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class BeliefTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void matchesBayesRuleInLogarithms() {
        double[] prior = {0.7, 0.2, 0.1};
        Settings settings =
                Settings.builder().prior(Map.of("c0", 0.7, "c1", 0.2)).build();
        for (int round = 0; round < 50; round++) {
            double[] heads = random.doubles(3, 0.05, 0.95).toArray();
            double[] logs = Arrays.stream(prior).map(Math::log).toArray();
            Rig rig = new Rig(coins(settings, heads)).see("H");
            for (int toss = 0; toss < 200; toss++) {
                boolean head = random.nextBoolean();
                rig.see(head ? "H" : "T");
                Arrays.setAll(logs, coin -> logs[coin] + Math.log(head ? heads[coin] : 1 - heads[coin]));
                double total = Arrays.stream(logs).map(Math::exp).sum();
                assertThat(rig.step.belief())
                        .containsExactly(
                                Arrays.stream(logs)
                                        .map(log -> Math.exp(log) / total)
                                        .toArray(),
                                within(1e-10));
            }
        }
    }

    @Test
    void aCandidateFarBelowTheSmallestDoubleComesBack() {
        Rig rig = new Rig(coins(Settings.NONE, 0.9, 0.1)).see("H".repeat(50_001));
        assertThat(rig.step.belief()).containsExactly(1, 0);

        rig.see("T".repeat(50_000));
        assertThat(rig.step.belief()).containsExactly(new double[] {0.5, 0.5}, within(1e-9));
        assertThat(rig.step.verdict()).isZero();

        rig.see("TTTTTT");
        assertThat(rig.step.verdict()).isEqualTo(1);
        assertThat(rig.count(Kind.IDENTIFIED)).isEqualTo(1);
        assertThat(rig.count(Kind.REVISED)).isEqualTo(1);
    }

    @Test
    void aThresholdMetExactlyCounts() {
        assertThat(new Rig(coins(Settings.NONE, 0.7, 0.1)).see("HHH").raised).containsExactly(Kind.IDENTIFIED);
    }

    @Test
    void neitherAPriorNorTheEvidenceGivesAVerdictAlone() {
        Model model = coins(Settings.builder().prior(Map.of("c0", 0.99)).build(), 0.8, 0.2);

        assertThat(new Rig(model).see("HHH").raised).isEmpty();
        assertThat(new Rig(model).see("HHHH").step.verdict()).isZero();
        // Odds of 49 × 99 lie between the sixth and the seventh power of 4.
        assertThat(new Rig(model).see("HTTTTTT").raised).isEmpty();
        assertThat(new Rig(model).see("HTTTTTTT").step.verdict()).isEqualTo(1);
    }

    @Test
    void aRareMemberOfAGroupIsSeldomMisnamed() {
        Settings settings = Settings.builder()
                .prior(Map.of("c0", 0.5, "c1", 0.495))
                .groups(Map.of("hostile", List.of("c1", "c2")))
                .build();
        Model model = coins(settings, 0.8, 0.2, 0.65);
        int misnamed = 0;
        for (int track = 0; track < 2000; track++) {
            Rig rig = new Rig(model).see("H");
            while (rig.step.verdict() == Step.NONE) {
                rig.see(random.nextDouble() < 0.65 ? "H" : "T");
            }
            misnamed += model.groups().names().name(rig.step.verdict()).equals("c0") ? 1 : 0;
        }
        assertThat(misnamed).isBetween(10, 55);
    }

    @Test
    void eachGroupHasItsOwnThresholdAndOneAsksForProof() {
        Settings settings =
                Settings.builder().thresholds(Map.of("c0", 1.0, "c1", 0.75)).build();

        assertThat(new Rig(coins(settings, 0.8, 0.2)).see("HT").step.verdict()).isEqualTo(1);
        assertThat(new Rig(coins(settings, 0.8, 0.2)).see("H".repeat(2000)).step.verdict())
                .isEqualTo(Step.NONE);
        assertThat(new Rig(coins(settings, 0.8, 0)).see("TH").step.verdict()).isZero();
    }

    @Test
    void aNewGroupTakesItsStrictestMembersThreshold() {
        Model model = coins(
                Settings.builder()
                        .thresholds(Map.of("c0", 0.9, "c1", 0.999, "c2", 0.8))
                        .build(),
                0.1,
                0.5,
                0.9);

        Model regrouped = model.with(
                Settings.builder().groups(Map.of("g", List.of("c0", "c1"))).build());

        assertThat(regrouped.settings().thresholds()).isEqualTo(Map.of("g", 0.999, "c2", 0.8));
    }

    @Test
    void withASensorErrorRateOneGlitchRulesNobodyOut() {
        Model model = coins(Settings.NONE, 1, 0.5);
        String glitched = "HHHT" + "H".repeat(30);

        assertThat(new Rig(model).see(glitched).step.belief()[0]).isZero();
        assertThat(new Rig(model, new TrackerOptions(0, 0.01, 0))
                        .see(glitched)
                        .step
                        .verdict())
                .isZero();
    }

    @Test
    void withASwitchingRateRevisionTakesAsLongAtAnyAge() {
        for (int age : new int[] {50, 50_000}) {
            Rig rig = new Rig(coins(Settings.NONE, 0.8, 0.2), new TrackerOptions(0, 0, 1e-4)).see("H".repeat(age));

            assertThat(rig.see("T".repeat(8)).count(Kind.REVISED)).isZero();
            assertThat(rig.see("TT").count(Kind.REVISED)).isEqualTo(1);
        }
    }

    @Test
    void switchingMatchesTheForwardAlgorithm() {
        double[] heads = {0.9, 0.5, 0.2};
        double[] belief = {0.98, 0.01, 0.01};
        Rig rig = new Rig(
                        coins(Settings.builder().prior(Map.of("c0", 0.98)).build(), heads),
                        new TrackerOptions(0, 0, 0.1))
                .see("H");
        for (int toss = 0; toss < 100; toss++) {
            boolean head = random.nextBoolean();
            Arrays.setAll(
                    belief,
                    coin -> (0.9 * belief[coin] + 0.05 * (1 - belief[coin])) * (head ? heads[coin] : 1 - heads[coin]));
            double total = Arrays.stream(belief).sum();
            Arrays.setAll(belief, coin -> belief[coin] / total);

            assertThat(rig.see(head ? "H" : "T").step.belief()).containsExactly(belief, within(1e-12));
        }
    }

    @Test
    void endingIsEvidenceButGoingIdleIsNot() {
        Settings settings = Settings.builder()
                .endings(Map.of("c0", Map.of("T", 0.5), "c1", Map.of("T", 0.005)))
                .build();
        Rig ended = new Rig(coins(settings, 0.5, 0.5)).see("H");
        Rig idle = new Rig(coins(settings, 0.5, 0.5)).see("HT");

        ended.observe(new Observation(null, "t", 1, 0, null, "T", null, true));
        idle.tracker.closeIdle(idle.track, idle.step);

        assertThat(ended.raised).containsExactly(Kind.IDENTIFIED, Kind.CLOSED);
        assertThat(ended.step.highlights()).containsExactly(new Highlight(1, "T", null, null, 100));
        assertThat(idle.step.detections()).containsExactly(Kind.CLOSED);
        assertThat(idle.step.belief()).containsExactly(0.5, 0.5);
        assertThat(new Rig(coins(settings, 0.5, 0.5)).see("HTH").step.belief()[0])
                .isCloseTo(0.5 / 1.495, within(1e-12));
    }
}
