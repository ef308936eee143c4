package dev.discern.engine.model;

import java.util.List;
import java.util.Map;
import java.util.Random;

/** Small seeded models in which candidates often agree, and now and then differ in probability or in support. */
public final class RandomModels {
    private RandomModels() {}

    public static Model family(long seed, int candidates, int states) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        MultiMdpBuilder builder = new MultiMdpBuilder();
        for (int candidate = 0; candidate < candidates; candidate++) {
            builder.candidates().add("m" + candidate);
        }
        for (int state = 0; state < states; state++) {
            builder.states().add("s" + state);
        }
        double deviation = 0.1 + 0.4 * random.nextDouble();
        for (int state = 0; state < states; state++) {
            for (int action = random.nextInt(3); action < 3; action++) {
                int[] next = outcomes(random, states);
                addRow(builder, "*", "s" + state, "a" + action, next, random);
                for (int candidate = 0; candidate < candidates; candidate++) {
                    if (random.nextDouble() < deviation) {
                        int[] own = random.nextInt(4) == 0 ? outcomes(random, states) : next;
                        addRow(builder, "m" + candidate, "s" + state, "a" + action, own, random);
                    }
                }
            }
        }
        return new Model(builder.build(), Settings.NONE);
    }

    /** As {@link #family}, with groups or a forbidden state in some. */
    public static Model question(long seed) {
        int candidates = 2 + (int) (seed % 4);
        Model model = family(seed, candidates, 6);
        return model.with(Settings.builder()
                .avoid(seed % 3 == 0 ? List.of("s5") : null)
                .groups(seed % 5 == 0 && candidates > 2 ? Map.of("pair", List.of("m0", "m1")) : null)
                .build());
    }

    private static int[] outcomes(Random random, int states) {
        return random.ints(0, states).distinct().limit(1 + random.nextInt(2)).toArray();
    }

    private static void addRow(
            MultiMdpBuilder builder, String candidate, String state, String action, int[] next, Random random) {
        double first = next.length == 1 ? 1 : (1 + 3 * random.nextInt(3)) / 8.0;
        builder.add(candidate, state, action, "s" + next[0], first);
        builder.add(candidate, state, action, "s" + next[next.length - 1], 1 - first);
    }
}
