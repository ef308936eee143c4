package dev.discern.engine.track;

import static dev.discern.engine.track.Rig.at;
import static dev.discern.engine.track.Rig.coins;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.discern.engine.model.Grid;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.Position;
import dev.discern.engine.model.Settings;
import dev.discern.engine.model.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TrackerTest {
    private static final Model COINS = coins(Settings.NONE, 0.8, 0.2);

    /** A has two actions, B has one, and Z is absorbing. Only "b" can reach Z. */
    private static final Model DOORS = new Model(
            new MultiMdpBuilder()
                    .add("a", "A", "push", "B", 0.5)
                    .add("a", "A", "push", "A", 0.5)
                    .add("b", "A", "push", "B", 0.5)
                    .add("b", "A", "push", "Z", 0.5)
                    .add("*", "A", "wait", "A", 1)
                    .add("*", "B", "back", "A", 1)
                    .build(),
            Settings.NONE);

    private static Observation acted(String action, String state) {
        return new Observation(null, "t", Observation.NO_SEQ, Observation.NO_TIME, action, state, null, false);
    }

    private static Observation timed(long seq, long time, boolean end) {
        return new Observation(null, "t", seq, time, null, "H", null, end);
    }

    @Test
    void anActionMayBeLeftOutOnlyWhereThereIsNoChoice() {
        Rig rig = new Rig(DOORS).see("BA");

        assertThat(rig.observe(acted(null, "B"))).isEqualTo(Arrival.REFUSED);
        assertThat(rig.step.reason()).contains("\"action\" is missing", "\"A\"", "push, wait");
        assertThat(rig.observe(acted("kick", "B"))).isEqualTo(Arrival.REFUSED);
        assertThat(rig.track.seq()).isEqualTo(1);
        assertThat(rig.observe(acted("push", "Z"))).isEqualTo(Arrival.STEP);
        assertThat(rig.step.action()).isEqualTo(Step.NONE);
        assertThat(rig.step.highlights()).containsExactly(new Highlight(2, "A", "push", "Z", Double.POSITIVE_INFINITY));
        assertThat(rig.observe(acted("kick", "Z"))).isEqualTo(Arrival.STEP);
    }

    @Test
    void anEpisodeRaisesOneDetectionAndKeepsTheBelief() {
        Rig rig = new Rig(COINS).see("HH?");
        assertThat(rig.step.unknownState()).isEqualTo("?");
        assertThat(rig.step.cause(Kind.UNEXPLAINED)).isEqualTo(Cause.UNKNOWN_STATE);

        rig.see("!T?T");
        assertThat(rig.raised).containsExactly(Kind.UNEXPLAINED);
        assertThat(rig.step.belief()[0]).isCloseTo(0.8, within(1e-12));

        assertThat(rig.see("T?").raised).containsExactly(Kind.UNEXPLAINED, Kind.UNEXPLAINED);
    }

    @Test
    void whatOnlyARuledOutCandidateAllowsIsUnexplained() {
        Rig rig = new Rig(DOORS).see("A");
        rig.observe(acted("push", "A"));
        rig.observe(acted("push", "Z"));

        assertThat(rig.raised).containsExactly(Kind.IDENTIFIED, Kind.UNEXPLAINED);
        assertThat(rig.step.cause(Kind.UNEXPLAINED)).isEqualTo(Cause.IMPOSSIBLE_TRANSITION);
        assertThat(rig.step.belief()).containsExactly(1, 0);
    }

    @Test
    void afterAGapTheTrackIsPlacedAfreshAndTheMissingOnesAreLate() {
        Rig rig = new Rig(COINS).see("HH");
        assertThat(rig.track.isAhead(at(2, "T"))).isFalse();
        assertThat(rig.track.isAhead(at(5, "T"))).isTrue();

        rig.observe(at(5, "T"));

        assertThat(rig.step.gap()).isEqualTo(3);
        assertThat(rig.step.belief()[0]).isCloseTo(0.8, within(1e-12));
        assertThat(rig.observe(at(3, "T"))).isEqualTo(Arrival.LATE);
        assertThat(rig.observe(at(5, "T"))).isEqualTo(Arrival.DUPLICATE);
        assertThat(rig.observe(at(1, "T"))).isEqualTo(Arrival.DUPLICATE);
    }

    @Test
    void aPassedSeqWithALaterTimeBeginsANewRun() {
        Rig rig = new Rig(COINS);
        rig.observe(timed(0, 10, false));
        rig.observe(timed(1, 20, false));
        long identity = rig.track.identity();

        assertThat(rig.observe(timed(0, 20, false))).isEqualTo(Arrival.DUPLICATE);
        assertThat(rig.observe(timed(0, 21, false))).isEqualTo(Arrival.STEP);
        assertThat(rig.track.run()).isEqualTo(1);
        assertThat(rig.track.identity()).isNotEqualTo(identity);
        assertThat(rig.step.belief()).containsExactly(0.5, 0.5);
    }

    @Test
    void aClosedTrackStillKnowsItsDuplicates() {
        Rig rig = new Rig(COINS).see("H");
        rig.observe(timed(1, 20, true));
        assertThat(rig.raised).containsExactly(Kind.CLOSED);
        assertThat(rig.step.verdict()).isEqualTo(Step.NONE);
        assertThat(rig.step.leader()).isZero();

        assertThat(rig.observe(timed(1, 20, true))).isEqualTo(Arrival.DUPLICATE);
        assertThat(rig.track.isOpen()).isFalse();
        assertThat(rig.see("H").track.run()).isEqualTo(1);
        assertThat(rig.track.seq()).isZero();
    }

    @Test
    void anOpenTrackMayEndWithoutAState() {
        Observation bareEnd =
                new Observation(null, "t", Observation.NO_SEQ, Observation.NO_TIME, null, null, null, true);
        Rig rig = new Rig(COINS);

        assertThat(rig.observe(bareEnd)).isEqualTo(Arrival.REFUSED);
        assertThat(rig.see("HH").observe(bareEnd)).isEqualTo(Arrival.STEP);
        assertThat(rig.raised).containsExactly(Kind.CLOSED);
    }

    @Test
    void theHeaviestObservationsSurviveAChangeOfLeader() {
        MultiMdpBuilder dice = new MultiMdpBuilder();
        for (String side : List.of("H", "T", "X")) {
            dice.add("a", side, "roll", "H", 0.66)
                    .add("a", side, "roll", "T", 0.33)
                    .add("a", side, "roll", "X", 0.01);
            dice.add("b", side, "roll", "H", 0.33)
                    .add("b", side, "roll", "T", 0.57)
                    .add("b", side, "roll", "X", 0.1);
        }
        Rig rig = new Rig(new Model(dice.build(), Settings.NONE)).see("HHHHHX" + "HT".repeat(5));
        while (rig.step.verdict() != 1) {
            rig.see("T");
        }

        assertThat(rig.step.highlights())
                .extracting(Highlight::seq)
                .containsExactly(5L, rig.track.seq(), rig.track.seq() - 1);
    }

    @Test
    void randomBitsDependOnTheSeedTheTrackAndTheStepAlone() {
        assertThat(randomBits(1, "a", "HHTT"))
                .isEqualTo(randomBits(1, "a", "TTHT"))
                .doesNotHaveDuplicates();
        assertThat(randomBits(1, "a", "HHTT"))
                .doesNotContainAnyElementsOf(randomBits(2, "a", "HHTT"))
                .doesNotContainAnyElementsOf(randomBits(1, "b", "HHTT"));
    }

    @Test
    void aPointIsInTheFirstZoneThatHoldsItOrElseInItsCell() {
        List<List<Double>> triangle = List.of(List.of(0.0, 0.0), List.of(4.0, 0.0), List.of(0.0, 4.0));
        Site site = new Site(new Grid(0, 0, 2, 5, 3), Map.of("gate", triangle));

        assertThat(site.stateAt(new Position(1, 1))).isEqualTo("gate");
        assertThat(site.stateAt(new Position(2, 2))).isEqualTo("gate");
        assertThat(site.stateAt(new Position(2.1, 2))).isEqualTo("r1c1");
        assertThat(site.stateAt(new Position(9.9, 4))).isEqualTo("r2c4");
        assertThat(site.stateAt(new Position(10, 4))).isNull();
        assertThat(new Rig(COINS).observe(new Observation(null, "t", 0, 0, null, null, new Position(1, 1), false)))
                .isEqualTo(Arrival.REFUSED);
    }

    private static List<Long> randomBits(long seed, String name, String states) {
        List<Long> bits = new ArrayList<>();
        Tracker tracker = new Tracker(
                COINS,
                (state, remaining, belief, step, random) -> {
                    bits.add(random);
                    return state;
                },
                new TrackerOptions(seed, 0, 0));
        Track track = new Track(name, 0);
        states.chars()
                .forEach(state -> tracker.observe(track, acted(null, Character.toString(state)), tracker.newStep()));
        return bits;
    }
}
