package dev.discern.engine.detection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.engine.Progress;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.model.RandomModels;
import dev.discern.engine.model.Settings;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
    @Test
    void everyObstacleIsASmallestSetThatLosesWithAPathThatCanHappen() {
        Set<Obstacle.Kind> kinds = EnumSet.noneOf(Obstacle.Kind.class);
        for (long seed = 0; seed < 3000; seed++) {
            Model model = RandomModels.question(seed);
            Detectability detectability = Detectability.of(model, Progress.NONE);
            if (detectability.isDetectable()) {
                continue;
            }
            Diagnosis diagnosis = new Diagnosis(detectability, Progress.NONE);
            Obstacle obstacle = diagnosis.obstacle(diagnosis.inseparablePairs(Progress.NONE), Progress.NONE);
            kinds.add(obstacle.kind());

            NaiveDetectability naive = new NaiveDetectability(
                    obstacle.kind() == Obstacle.Kind.FORBIDDEN
                            ? model
                            : model.with(Settings.builder().avoid(List.of()).build()));
            int set = (int) obstacle.candidates().word0();
            assertThat(naive.statesAmong(set).get(0)).as("seed %d", seed).isFalse();
            for (int candidate : obstacle.candidates().toArray()) {
                int others = set & ~(1 << candidate);
                assertThat(others == 0 || naive.statesAmong(others).get(0))
                        .as("seed %d", seed)
                        .isTrue();
            }
            assertThat(obstacle.region()).contains(walk(model.mdp(), obstacle));
            if (obstacle.kind() == Obstacle.Kind.INDISTINGUISHABLE) {
                assertNoActionHelps(model.mdp(), obstacle);
            }
        }
        assertThat(kinds).containsExactly(Obstacle.Kind.values());
    }

    private static int walk(MultiMdp mdp, Obstacle obstacle) {
        int state = obstacle.start();
        for (Obstacle.Move move : obstacle.path()) {
            assertThat(move.state()).isEqualTo(state);
            assertThat(mdp.support(move.choice(), mdp.edgeOf(move.choice(), move.next()))
                            .containsAll(obstacle.candidates()))
                    .isTrue();
            state = move.next();
        }
        return state;
    }

    private static void assertNoActionHelps(MultiMdp mdp, Obstacle obstacle) {
        int[] pair = obstacle.candidates().toArray();
        for (int state : obstacle.region()) {
            for (int choice = mdp.graph().firstChoice()[state];
                    choice < mdp.graph().firstChoice()[state + 1];
                    choice++) {
                assertThat(mdp.rowOf(choice, pair[0])).isEqualTo(mdp.rowOf(choice, pair[1]));
                for (int edge = mdp.graph().firstEdge()[choice];
                        edge < mdp.graph().firstEdge()[choice + 1];
                        edge++) {
                    boolean stays =
                            Arrays.binarySearch(obstacle.region(), mdp.graph().successor()[edge]) >= 0;
                    assertThat(stays || mdp.probability(choice, pair[0], edge) == 0)
                            .isTrue();
                }
            }
        }
    }
}
