package dev.discern.benchmarks.detection;

import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Random maps of the patrol scenario's kind: a scan tells the types apart at a few sites only, and each only some. */
final class PatrolMap {
    private static final double[] HIT_RATES = {0.2, 0.5, 0.8};
    private static final Map<String, List<Integer>> MOVES =
            Map.of("north", List.of(0, 1), "south", List.of(0, -1), "east", List.of(1, 0), "west", List.of(-1, 0));

    private PatrolMap() {}

    static Model model(int side, int types, int sites, long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Map<Integer, int[]> rateAt = new HashMap<>();
        while (rateAt.size() < sites) {
            rateAt.put(
                    random.nextInt(side * side),
                    random.ints(types, 0, HIT_RATES.length).toArray());
        }
        MultiMdpBuilder builder = new MultiMdpBuilder();
        for (int cell = 0; cell < side * side; cell++) {
            String here = name(cell % side, cell / side);
            for (String state : List.of(here, here + "-hit")) {
                for (String move : List.of("north", "south", "east", "west")) {
                    List<Integer> by = MOVES.getOrDefault(move, List.of());
                    int x = Math.max(0, Math.min(side - 1, cell % side + by.get(0)));
                    int y = Math.max(0, Math.min(side - 1, cell / side + by.get(1)));
                    double slip = name(x, y).equals(here) ? 1 : 0.125;
                    builder.add("*", state, move, here, slip).add("*", state, move, name(x, y), 1 - slip);
                }
                int[] rates = rateAt.get(cell);
                for (int type = 0; type < types; type++) {
                    double hit = rates == null ? 0.125 : HIT_RATES[rates[type]];
                    builder.add("type" + type, state, "scan", here + "-hit", hit);
                    builder.add("type" + type, state, "scan", here, 1 - hit);
                }
            }
        }
        return new Model(builder.build(), Settings.NONE);
    }

    private static String name(int x, int y) {
        return "x" + x + "y" + y;
    }
}
