package dev.discern.engine.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.engine.Progress;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.Settings;
import dev.discern.engine.simulation.Runner;
import dev.discern.engine.track.Tracker;
import dev.discern.engine.track.TrackerOptions;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FastStrategyTest {
    static LongStream seeds() {
        return LongStream.range(0, 12);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void twoCandidatesAreToldApartWithinFivePercentOfTheOptimum(long seed) {
        Model model = corridor(seed);

        double cost = meanCost(Synthesis.of(model, Strategy.FAST, Progress.NONE));
        double optimum = BinaryOptimum.of(model);

        assertThat(cost / optimum).isBetween(0.95, 1.05);
    }

    @Test
    void aDearActionIsLeftForACheapOneThatTellsLess() {
        MultiMdpBuilder builder = new MultiMdpBuilder();
        for (String state : new String[] {"in", "out"}) {
            builder.add("a", state, "surveil", "in", 0.9).add("a", state, "surveil", "out", 0.1);
            builder.add("b", state, "surveil", "in", 0.1).add("b", state, "surveil", "out", 0.9);
            builder.add("a", state, "watch", "in", 0.7).add("a", state, "watch", "out", 0.3);
            builder.add("b", state, "watch", "in", 0.3).add("b", state, "watch", "out", 0.7);
        }
        Model free = new Model(builder.build(), Settings.NONE);
        Model dear = free.with(Settings.builder().costs(Map.of("surveil", 50.0)).build());

        assertThat(meanCost(Synthesis.of(free, Strategy.FAST, Progress.NONE))).isLessThan(3);
        assertThat(meanCost(Synthesis.of(dear, Strategy.FAST, Progress.NONE))).isBetween(11.0, 13.0);
    }

    @Test
    void farFromTheEvidenceThePolicyHeadsForIt() {
        int length = 5000;
        MultiMdpBuilder builder = new MultiMdpBuilder();
        for (int state = 0; state < length; state++) {
            String back = "s" + Math.max(0, state - 1);
            builder.add("*", "s" + state, "back", back, 0.7).add("*", "s" + state, "back", "s" + (state + 1), 0.3);
            builder.add("*", "s" + state, "on", back, 0.3).add("*", "s" + state, "on", "s" + (state + 1), 0.7);
        }
        builder.add("a", "s" + length, "on", "yes", 1).add("b", "s" + length, "on", "no", 1);
        Policy policy = Synthesis.of(new Model(builder.build(), Settings.NONE), Strategy.FAST, Progress.NONE);
        Runner runner = new Runner(new Tracker(policy.model(), policy, new TrackerOptions(0, 0, 0)));

        runner.begin(0, 1);
        runner.runToVerdict(100 * length);

        // The drift is 0.4 a transition.
        assertThat(runner.transitions()).isLessThan(3 * length);
    }

    /** Rooms in a row, some with lopsided probes, so that the best room and probe depend on the belief. */
    private static Model corridor(long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        MultiMdpBuilder builder = new MultiMdpBuilder();
        int rooms = 1 + random.nextInt(6);
        for (int room = 0; room < rooms; room++) {
            double[][] hits = new double[room == rooms - 1 ? 2 : random.nextInt(2)][];
            for (int probe = 0; probe < hits.length; probe++) {
                double often = 0.1 + 0.5 * random.nextDouble();
                double seldom = often * Math.pow(10, -0.4 - 2 * random.nextDouble());
                hits[probe] = (room + probe) % 2 == 0 ? new double[] {often, seldom} : new double[] {seldom, often};
            }
            for (String state : new String[] {"quiet" + room, "hit" + room}) {
                builder.add("*", state, "left", "quiet" + Math.max(0, room - 1), 1);
                builder.add("*", state, "right", "quiet" + Math.min(rooms - 1, room + 1), 1);
                for (int probe = 0; probe < hits.length; probe++) {
                    for (int candidate = 0; candidate < 2; candidate++) {
                        double hit = hits[probe][candidate];
                        builder.add("m" + candidate, state, "probe" + probe, "hit" + room, hit);
                        builder.add("m" + candidate, state, "probe" + probe, "quiet" + room, 1 - hit);
                    }
                }
            }
        }
        Map<String, Double> costs = seed % 2 == 0 ? Map.of() : Map.of("probe0", 0.5 + 2 * random.nextDouble());
        return new Model(builder.build(), Settings.builder().costs(costs).build());
    }

    private static double meanCost(Policy policy) {
        Runner runner = new Runner(new Tracker(policy.model(), policy, new TrackerOptions(0, 0, 0)));
        int tracks = 20_000;
        double total = 0;
        for (int track = 0; track < tracks; track++) {
            runner.begin(track % 2, track);
            runner.runToVerdict(100_000);
            total += runner.cost();
        }
        return total / tracks;
    }
}
