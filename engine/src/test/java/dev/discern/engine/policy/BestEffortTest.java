package dev.discern.engine.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.discern.engine.Progress;
import dev.discern.engine.detection.Detectability;
import dev.discern.engine.detection.Layer;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.RandomModels;
import dev.discern.engine.model.Settings;
import dev.discern.engine.simulation.Target;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class BestEffortTest {
    private static final int TRACKS = 500;

    @Test
    void simulatedTargetsGetThereAsOftenAsReported() {
        int uncertain = 0;
        for (long seed = 0; seed < 400; seed++) {
            Detectability detectability = Detectability.of(RandomModels.question(seed), Progress.NONE);
            if (detectability.isDetectable()) {
                continue;
            }
            BestEffort bestEffort = BestEffort.of(detectability, Progress.NONE);
            Policy policy = Synthesis.of(bestEffort, Strategy.FAST, Progress.NONE);
            BestEffort.Prospect prospect = bestEffort.prospects(Progress.NONE).get(0);
            SplittableRandom random = new SplittableRandom(seed);
            int arrived = 0;
            for (int track = 0; track < TRACKS; track++) {
                arrived += arrives(detectability, policy, random) ? 1 : 0;
            }
            assertThat((double) arrived / TRACKS).as("seed %d", seed).isCloseTo(prospect.policy(), within(0.09));
            assertThat(prospect.policy()).isLessThanOrEqualTo(prospect.bound());
            uncertain += prospect.policy() > 0.01 && prospect.policy() < 0.99 ? 1 : 0;
        }
        assertThat(uncertain).isGreaterThan(10);
    }

    @Test
    void safetyComesBeforeAChanceOfCertainty() {
        MultiMdpBuilder builder = new MultiMdpBuilder();
        builder.add("*", "s", "dash", "lab", 0.9)
                .add("*", "s", "dash", "pit", 0.1)
                .add("*", "s", "wait", "s", 1);
        builder.add("a", "lab", "test", "yes", 1).add("b", "lab", "test", "no", 1);
        Model model = new Model(
                builder.build(), Settings.builder().avoid(List.of("pit")).build());
        BestEffort bestEffort = BestEffort.of(Detectability.of(model, Progress.NONE), Progress.NONE);

        int[] playable = Synthesis.of(bestEffort, Strategy.FAST, Progress.NONE).playable(0, CandidateSet.all(2));

        assertThat(playable)
                .containsExactly(model.mdp().choiceOf(0, model.mdp().actions().indexOf("wait")));
        assertThat(bestEffort.prospects(Progress.NONE).get(0).policy()).isZero();
        assertThat(bestEffort.prospects(Progress.NONE).get(0).bound()).isCloseTo(0.9, within(1e-6));
    }

    private static boolean arrives(Detectability detectability, Policy policy, SplittableRandom random) {
        Model model = policy.model();
        Target target = new Target(model, 0, random);
        Layer layer = detectability.layers().top();
        for (int step = 0; step < 400 && !model.avoid().get(target.state()); step++) {
            if (detectability.wins(layer, target.state())) {
                return true;
            }
            int local = layer.region().localOf(target.state());
            int edge =
                    target.move(policy.advise(target.state(), layer.members(), model.prior(), step, random.nextLong()));
            layer = detectability.layers().after(layer, local, edge);
        }
        return false;
    }
}
