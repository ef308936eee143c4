package dev.discern.engine.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.engine.evaluation.Evaluation;
import dev.discern.engine.evaluation.Evaluator;
import dev.discern.engine.evaluation.Log;
import dev.discern.engine.evaluation.LogBuilder;
import dev.discern.engine.model.Learned;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.model.Settings;
import dev.discern.engine.track.Observation;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.Track;
import dev.discern.engine.track.Tracker;
import dev.discern.engine.track.TrackerOptions;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class LearnerTest {
    private final SplittableRandom random = new SplittableRandom(4);
    private LogBuilder builder = new LogBuilder();

    /** Adds tracks whose states are the letters of a string. */
    private void add(String label, int tracks, String action, Supplier<String> states) {
        for (int i = 0; i < tracks; i++) {
            int track = builder.tracks().add("t" + builder.tracks().size());
            String letters = states.get();
            for (int seq = 0; seq < letters.length(); seq++) {
                int state = builder.names().states().add(letters.substring(seq, seq + 1));
                builder.add(track, seq, builder.names().actions().add(action), state, false);
            }
            builder.label(track, builder.names().labels().add(label), 0);
        }
    }

    private String tosses(double heads, int count) {
        StringBuilder tosses = new StringBuilder();
        random.doubles(count).forEach(draw -> tosses.append(draw < heads ? 'H' : 'T'));
        return tosses.toString();
    }

    private Log log() {
        Log log = builder.build(true, true);
        builder = new LogBuilder();
        return log;
    }

    private Learner.Result learn() {
        return Learner.learn(log(), new Goal(0.02, true, true, Settings.NONE), Progress.NONE);
    }

    private Evaluation evaluate(Model model) {
        return new Evaluator(log(), model, TrackerOptions.DEFAULT, Progress.NONE).evaluation();
    }

    @Test
    void trueChainsAreRecoveredAndLeftAsCounted() {
        add("a", 1000, "toss", () -> tosses(0.7, 12));
        add("b", 1000, "toss", () -> tosses(0.4, 12));

        Learner.Result result = learn();

        MultiMdp mdp = result.model().mdp();
        assertThat(mdp.probability(0, 0, 0)).isCloseTo(0.7, within(0.02));
        assertThat(mdp.probability(0, 1, 0)).isCloseTo(0.4, within(0.02));
        assertThat(result.findings().refined()).isFalse();
        assertThat(result.model().threshold(0)).isEqualTo(0.98);
    }

    @Test
    void aLargeClassIsScoredOnASample() {
        add("a", 3000, "toss", () -> tosses(0.95, 12));
        add("b", 300, "toss", () -> tosses(0.05, 12));

        Learner.Result result = Learner.learn(log(), new Goal(0.2, true, true, Settings.NONE), Progress.NONE);

        assertThat(result.model().settings().learned().errorRates().get("b").tracks())
                .isEqualTo(1000);
        assertThat(result.findings().classes().get(0).tracks()).isEqualTo(3000);
        assertThat(result.findings().classes()).allMatch(own -> own.right().value() > 0.8);
    }

    @Test
    void samplingNoiseIsNoDifference() {
        int told = 0;
        for (int round = 0; round < 40; round++) {
            add("a", 40, "toss", () -> tosses(0.6, 20));
            add("b", 15, "toss", () -> tosses(0.6, 20));
            Findings findings = learn().findings();
            told += findings.telling() > 0 || findings.twins().isEmpty() ? 1 : 0;
        }
        assertThat(told).isLessThanOrEqualTo(2);
    }

    @Test
    void aFaintDifferenceThatRunsThroughManyStatesIsKept() {
        add("a", 100, "go", () -> walk(0.6));
        add("b", 100, "go", () -> walk(0.4));
        Findings findings = learn().findings();
        assertThat(findings.twins()).isEmpty();
        assertThat(findings.classes()).allMatch(own -> own.right().value() > 0.3);

        add("a", 100, "go", () -> walk(0.5));
        add("b", 100, "go", () -> walk(0.5));
        assertThat(learn().findings().telling()).isZero();
    }

    /** Round a ring of 1,000 states, in strides of one or two. */
    private String walk(double longStride) {
        StringBuilder states = new StringBuilder();
        for (int at = random.nextInt(1000); states.length() < 200; at += random.nextDouble() < longStride ? 2 : 1) {
            states.append((char) ('\u4E00' + at % 1000));
        }
        return states.toString();
    }

    @Test
    void anUntriedActionIsNoDifferenceAndIsReported() {
        add("a", 50, "toss", () -> tosses(0.8, 20));
        add("b", 50, "toss", () -> tosses(0.2, 20));
        add("a", 50, "spin", () -> tosses(0.99, 20));

        Learner.Result result = learn();

        MultiMdp mdp = result.model().mdp();
        int heads = mdp.states().indexOf("H");
        assertThat(mdp.isShared(mdp.choiceOf(heads, mdp.actions().indexOf("spin"))))
                .isTrue();
        assertThat(mdp.isShared(mdp.choiceOf(heads, mdp.actions().indexOf("toss"))))
                .isFalse();
        assertThat(result.findings().thin()).startsWith(new Findings.Thin("b", "H", "spin", 0));
        assertThat(result.findings().classes()).noneMatch(Findings.ClassFindings::vouched);
    }

    @Test
    void whatWasNeverSeenIsNeitherProofNorAnAlarm() {
        add("a", 30, "go", () -> "ABABAB");
        add("b", 30, "go", () -> "ACACAC");
        Tracker tracker = Tracker.withoutPolicy(learn().model(), TrackerOptions.DEFAULT);
        Track track = new Track("t", 0);
        Step step = tracker.newStep();

        for (String state : List.of("A", "B", "C")) {
            tracker.observe(track, new Observation(null, "t", Observation.NO_SEQ, 0, null, state, null, false), step);
        }

        assertThat(step.detections()).isEmpty();
        assertThat(step.belief()[1]).isBetween(0.001, 0.01);
    }

    @Test
    void endingsTellClassesApartThatMoveAlike() {
        Runnable tracks = () -> {
            add("a", 200, "toss", () -> tosses(0.5, 6) + "H");
            add("b", 200, "toss", () -> tosses(0.5, 6) + "HT");
        };
        tracks.run();
        Model model = learn().model();
        tracks.run();

        assertThat(evaluate(model).overall().right().value()).isGreaterThan(0.9);
    }

    @Test
    void theStatedErrorHoldsForTargetsThatAreNoChains() {
        // Each target has a coin of its own, and some lie on the other class's side.
        Runnable tracks = () -> {
            add("a", 1500, "toss", () -> tosses(0.65 + 0.12 * random.nextGaussian(), 60));
            add("b", 1500, "toss", () -> tosses(0.35 + 0.12 * random.nextGaussian(), 60));
        };
        tracks.run();
        Model model = learn().model();
        tracks.run();
        Evaluation fresh = evaluate(model);
        tracks.run();
        Evaluation uncalibrated =
                evaluate(model.with(Settings.builder().threshold(0.98).build()));

        assertThat(uncalibrated.overall().wrong().value()).isGreaterThan(0.05);
        assertThat(fresh.overall().right().value()).isGreaterThan(0.5);
        assertThat(fresh.classes()).allSatisfy(own -> {
            assertThat(own.wrong().low()).isLessThan(0.02);
            assertThat(own.unexplained().low()).isLessThan(0.01);
        });
        assertThat(model.settings().learned().errorRates().get("b").rate())
                .isCloseTo(fresh.classes().get(0).wrong().value(), within(0.012));
    }

    @Test
    void measuredErrorsLapseWithTheThresholdsThatTheyWereMeasuredFor() {
        add("a", 20, "toss", () -> tosses(0.8, 20));
        add("b", 20, "toss", () -> tosses(0.2, 20));
        Model model = learn().model();

        assertThat(model.with(Settings.builder().prior(Map.of("a", 0.9)).build())
                        .settings()
                        .learned()
                        .errorRates())
                .hasSize(2);
        assertThat(model.with(Settings.builder().threshold(0.9).build())
                        .settings()
                        .learned()
                        .errorRates())
                .isNull();
    }

    @Test
    void anErrorRateMustBeAShare() {
        assertThatThrownBy(() -> new Learned.ErrorRate(2, 3, 10)).isInstanceOf(BadInputException.class);
    }

    @Test
    void thresholdsAreSetForGroups() {
        Runnable tracks = () -> {
            add("a", 100, "toss", () -> tosses(0.8, 30));
            add("b", 100, "toss", () -> tosses(0.3, 30));
            add("c", 100, "toss", () -> tosses(0.28, 30));
        };
        tracks.run();
        Settings grouped =
                Settings.builder().groups(Map.of("tails", List.of("b", "c"))).build();
        Model model = Learner.learn(log(), new Goal(0.02, true, true, grouped), Progress.NONE)
                .model();
        tracks.run();

        assertThat(model.settings().thresholds()).containsOnlyKeys("tails", "a");
        assertThat(evaluate(model).overall().right().value()).isGreaterThan(0.95);
    }

    @Test
    void oneTrackOfEachClassGivesAModelThatClaimsNothing() {
        add("a", 1, "go", () -> "AB");
        add("b", 1, "go", () -> "AC");

        assertThat(learn().findings().twins()).containsExactly(List.of("a", "b"));
    }
}
