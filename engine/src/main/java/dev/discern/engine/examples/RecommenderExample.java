package dev.discern.engine.examples;

import dev.discern.engine.BadInputException;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.Settings;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The paper's second experiment. The state is a customer's last two purchases. Each type of customer ranks the items in
 * its own way, buys a recommended one more often, and in one state, under one recommendation, never buys its last.
 */
public final class RecommenderExample {
    public static final int PAPER_ITEMS = 10;
    public static final int PAPER_TYPES = 6;

    private static final int MAX_ITEMS = 30;

    private RecommenderExample() {}

    public static Model model(int items, int types, long seed) {
        if (items < 3 || items > MAX_ITEMS || types < 2 || types > CandidateSet.CAPACITY) {
            throw new BadInputException("the example takes 3 to " + MAX_ITEMS + " items and 2 to 256 types");
        }
        Random random = new Random(seed);
        double[] shares =
                random.doubles(items).map(u -> -Math.log1p(-u)).sorted().toArray();
        double total = Arrays.stream(shares).sum();
        double boost = 1 + random.nextDouble() * (total / shares[items - 1] - 1);
        int states = 1 + items + items * items;
        MultiMdpBuilder builder = new MultiMdpBuilder();
        IntStream.range(0, states).forEach(state -> builder.states().add(name(state, items)));
        IntStream.range(0, items).forEach(item -> builder.actions().add("show-i" + item));
        for (int type = 0; type < types; type++) {
            builder.candidates().add("type" + type);
            int[] leastLikedFirst = IntArrays.shuffle(IntStream.range(0, items).toArray(), random);
            double[] liking = new double[items];
            for (int rank = 0; rank < items; rank++) {
                liking[leastLikedFirst[rank]] = shares[rank] / total;
            }
            int revealing = random.nextInt(states * items);
            for (int choice = 0; choice < states * items; choice++) {
                double[] row = recommending(choice % items, liking, boost);
                if (choice == revealing) {
                    row[leastLikedFirst[0]] = 0;
                }
                double sum = Arrays.stream(row).sum();
                for (int item = 0; item < items; item++) {
                    builder.add(
                            type,
                            choice / items,
                            choice % items,
                            after(choice / items, item, items),
                            row[item] / sum,
                            0);
                }
            }
        }
        return new Model(builder.build(), Settings.NONE);
    }

    private static double[] recommending(int shown, double[] liking, double boost) {
        double others = (1 - boost * liking[shown]) / (1 - liking[shown]);
        return IntStream.range(0, liking.length)
                .mapToDouble(item -> liking[item] * (item == shown ? boost : others))
                .toArray();
    }

    /** States are numbered: no purchase, then single ones, then pairs. */
    private static int after(int state, int item, int items) {
        return state == 0 ? 1 + item : 1 + items + (state - 1) % items * items + item;
    }

    private static String name(int state, int items) {
        if (state <= items) {
            return state == 0 ? "empty" : "i" + (state - 1);
        }
        return "i" + ((state - 1) / items - 1) + "-i" + (state - 1) % items;
    }
}
