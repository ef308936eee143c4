package dev.discern.engine.detection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.engine.examples.RecommenderExample;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.RandomModels;
import dev.discern.engine.model.Settings;
import org.junit.jupiter.api.Test;

class DetectabilityTest {
    @Test
    void agreesWithTheDefinitionOnRandomModels() {
        int detectable = 0;
        int settled = 0;
        for (long seed = 0; seed < 3000; seed++) {
            Model model = RandomModels.question(seed);
            Detectability detectability = Detectability.of(model, Progress.NONE);
            assertThat(detectability.states()).as("seed %d", seed).isEqualTo(new NaiveDetectability(model).states());
            detectable += detectability.isDetectable() ? 1 : 0;
            settled += detectability.layers().top().settled().isEmpty() ? 0 : 1;
        }
        assertThat(detectable).isBetween(500, 2500);
        assertThat(settled).isGreaterThan(50);
    }

    @Test
    void anImpossibleTransitionForEachOfManyCandidatesNeedsOneLayer() {
        Detectability detectability = Detectability.of(RecommenderExample.model(6, 40, 1), Progress.NONE);

        assertThat(detectability.isDetectable()).isTrue();
        assertThat(detectability.layers().all()).hasSize(1);
    }

    @Test
    void tellsApartTheMostCandidates() {
        MultiMdpBuilder builder = new MultiMdpBuilder().add("*", "t", "a", "s", 1);
        for (int candidate = 0; candidate < 256; candidate++) {
            double stay = (candidate + 1) / 300.0;
            builder.add("m" + candidate, "s", "a", "s", stay).add("m" + candidate, "s", "a", "t", 1 - stay);
        }

        assertThat(Detectability.of(new Model(builder.build(), Settings.NONE), Progress.NONE)
                        .isDetectable())
                .isTrue();
    }

    @Test
    void refusesExponentiallyManySetsOfCandidates() {
        MultiMdpBuilder builder = new MultiMdpBuilder();
        for (int probe = 0; probe < 40; probe++) {
            builder.add("*", "s", "probe" + probe, "s", 0.5).add("*", "s", "probe" + probe, "t", 0.5);
            builder.add("m" + probe, "s", "probe" + probe, "s", 1);
        }
        Model model = new Model(builder.add("*", "t", "back", "s", 1).build(), Settings.NONE);

        assertThatThrownBy(() -> Detectability.of(model, Progress.NONE))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("too many sets of candidates");
    }

    @Test
    void decidesALongChainWithoutRecursion() {
        MultiMdpBuilder builder = new MultiMdpBuilder();
        int length = 100_000;
        for (int state = 0; state < length; state++) {
            builder.add("*", "s" + state, "idle", "s" + state, 1).add("*", "s" + state, "on", "s" + (state + 1), 1);
        }
        builder.add("m1", "s" + length, "on", "one", 1).add("m2", "s" + length, "on", "two", 1);

        assertThat(Detectability.of(new Model(builder.build(), Settings.NONE), Progress.NONE)
                        .states()
                        .cardinality())
                .isEqualTo(length + 1);
    }
}
