package dev.discern.engine.track;

import static dev.discern.engine.track.Rig.coins;
import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.Settings;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FitTest {
    private final SplittableRandom random = new SplittableRandom(2);

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 0.8, 0.97})
    void tracksThatFollowACandidateSeldomRaiseAnAlarm(double heads) {
        Model model = coins(Settings.NONE, heads, 0.3);
        int alarms = 0;
        for (int track = 0; track < 1000; track++) {
            alarms += toss(new Rig(model), heads, 400).count(Kind.UNEXPLAINED) > 0 ? 1 : 0;
        }
        assertThat(alarms).isLessThanOrEqualTo(10);
    }

    @Test
    void aTrackThatIsTooRandomRaisesOneAlarm() {
        Rig rig = toss(new Rig(coins(Settings.NONE, 0.9, 0.1)), 0.5, 2000);

        assertThat(rig.count(Kind.UNEXPLAINED)).isEqualTo(1);
    }

    @Test
    void soDoesOneThatIsTooRegular() {
        assertThat(new Rig(coins(Settings.NONE, 0.5, 0.4)).see("H".repeat(100)).count(Kind.UNEXPLAINED))
                .isEqualTo(1);
    }

    @Test
    void anOldTrackThatTurnsStrangeIsSoonNoticed() {
        Rig rig = toss(new Rig(coins(Settings.NONE, 0.9, 0.1)), 0.9, 100_000);
        assertThat(rig.count(Kind.UNEXPLAINED)).isZero();

        assertThat(toss(rig, 0.5, 150).count(Kind.UNEXPLAINED)).isEqualTo(1);
    }

    @Test
    void aSwitchIsNoMisfitWhereSwitchingIsExpected() {
        Rig rig = new Rig(coins(Settings.NONE, 0.9, 0.1), new TrackerOptions(0, 0, 1e-3));

        toss(toss(rig, 0.9, 500), 0.1, 500);

        assertThat(rig.raised).contains(Kind.REVISED).doesNotContain(Kind.UNEXPLAINED);
    }

    @Test
    void aSensorErrorRateExplainsAGlitchButNotAStreamOfThem() {
        MultiMdpBuilder ring = new MultiMdpBuilder().add("*", "A", "go", "B", 1).add("*", "B", "go", "C", 1);
        ring.add("steady", "C", "go", "A", 1).add("lazy", "C", "go", "A", 0.5).add("lazy", "C", "go", "C", 0.5);
        Rig rig = new Rig(new Model(ring.build(), Settings.NONE), new TrackerOptions(0, 0.01, 0));

        assertThat(rig.see("ABC".repeat(9) + "AAC" + "ABC".repeat(9)).raised).containsExactly(Kind.IDENTIFIED);
        assertThat(rig.see("CBA".repeat(9)).count(Kind.UNEXPLAINED)).isEqualTo(1);
    }

    private Rig toss(Rig rig, double heads, int times) {
        for (int toss = 0; toss < times; toss++) {
            rig.see(random.nextDouble() < heads ? "H" : "T");
        }
        return rig;
    }
}
