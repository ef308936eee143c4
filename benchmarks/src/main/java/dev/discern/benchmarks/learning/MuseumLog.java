package dev.discern.benchmarks.learning;

import dev.discern.formats.table.TableWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Makes up a log of people in a museum. Arguments: the number of rows and a seed. It writes to standard output. */
public final class MuseumLog {
    private static final String[] ROOMS = {"lobby", "gallery", "cafe", "corridor", "storeroom"};
    private static final String[] LABELS = {"visitor", "guard", "prowler"};
    /** By label and room, the weight of each next room, and last that of leaving. */
    private static final int[][][] WEIGHTS = {
        {
            {10, 55, 15, 2, 0, 18},
            {14, 70, 10, 6, 0, 0},
            {25, 20, 55, 0, 0, 0},
            {25, 60, 0, 14, 1, 0},
            {0, 0, 0, 90, 10, 0}
        },
        {{10, 68, 4, 6, 0, 12}, {5, 12, 3, 80, 0, 0}, {50, 30, 20, 0, 0, 0}, {55, 5, 0, 8, 32, 0}, {0, 0, 0, 92, 8, 0}},
        {
            {8, 30, 4, 34, 0, 24},
            {12, 45, 3, 40, 0, 0},
            {40, 40, 20, 0, 0, 0},
            {12, 15, 0, 53, 20, 0},
            {0, 0, 0, 35, 65, 0}
        }
    };

    private MuseumLog() {}

    public static void main(String[] args) throws IOException {
        write(System.out, Long.parseLong(args[0]), Long.parseLong(args[1]), 1);
    }

    /** Writes whole tracks, {@code together} of them at a time with their rows mixed, until there are enough rows. */
    public static void write(OutputStream out, long rows, long seed, int together) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        int[] track = new int[together];
        int[] seq = new int[together];
        int[] room = new int[together];
        int started = 0;
        int open = 0;
        try (TableWriter csv = new TableWriter(out, "track", "label", "seq", "state", "end")) {
            for (long written = 0; written < rows || open > 0; ) {
                int slot = random.nextInt(together);
                if (seq[slot] == 0 && written >= rows) {
                    continue;
                }
                if (seq[slot] == 0) {
                    track[slot] = started++;
                    room[slot] = 0;
                    open++;
                }
                int label = track[slot] % LABELS.length;
                int next = draw(WEIGHTS[label][room[slot]], seq[slot] > 0, random);
                boolean leaves = next == ROOMS.length;
                csv.row(
                        "day" + seed + "-" + track[slot],
                        LABELS[label],
                        seq[slot],
                        ROOMS[room[slot]],
                        leaves ? "true" : "");
                written++;
                room[slot] = next;
                seq[slot] = leaves ? 0 : seq[slot] + 1;
                open -= leaves ? 1 : 0;
            }
        }
    }

    private static int draw(int[] weights, boolean mayLeave, SplittableRandom random) {
        int left = random.nextInt(Arrays.stream(weights, 0, mayLeave ? weights.length : ROOMS.length)
                .sum());
        int next = 0;
        while (left >= weights[next]) {
            left -= weights[next++];
        }
        return next;
    }
}
