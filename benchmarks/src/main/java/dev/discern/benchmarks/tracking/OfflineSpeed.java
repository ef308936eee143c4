package dev.discern.benchmarks.tracking;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import dev.discern.benchmarks.Command;
import dev.discern.benchmarks.Report;
import dev.discern.benchmarks.Report.Goal;
import dev.discern.formats.Figures;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.SplittableRandom;

/** Times {@code discern monitor} against only parsing and rewriting its lines, as whole processes. */
public final class OfflineSpeed {
    private static final String HEAP = "1g";
    private static final int LINES = 10_000_000;
    private static final int REPEATS = 2;
    private static final int CANDIDATES = 4;
    private static final int STATES = 100;

    private OfflineSpeed() {}

    public static void run(Path folder, Report report) throws IOException, InterruptedException {
        Path model = folder.resolve("model.csv");
        Path policy = folder.resolve("policy");
        Path input = folder.resolve("observations.jsonl");
        writeModel(model);
        Command.discern(HEAP, "solve", model, "-o", policy);
        for (int tracks : new int[] {1000, 100_000}) {
            writeObservations(input, LINES, tracks);
            double rewrite = Double.POSITIVE_INFINITY;
            double monitor = rewrite;
            for (int repeat = 0; repeat < REPEATS; repeat++) {
                rewrite = Math.min(
                        rewrite, Command.java(HEAP, OnlyRewrite.class, input).seconds());
                monitor = Math.min(
                        monitor, Command.discern(HEAP, "monitor", policy, input).seconds());
            }
            report.rate("`monitor`, " + Figures.count(tracks, "track"), LINES / monitor)
                    .against("parsing and rewriting", Report.thousands(LINES / rewrite), Goal.atLeast(0.5));
        }
    }

    /** A ring, on which candidates differ in how readily they move on. */
    private static void writeModel(Path file) throws IOException {
        StringBuilder csv = new StringBuilder("model,state,action,next,probability\n");
        for (int candidate = 0; candidate < CANDIDATES; candidate++) {
            for (int state = 0; state < STATES; state++) {
                for (int action = 0; action < 2; action++) {
                    String row = "kind" + candidate + ",s" + state + ",a" + action + ",s";
                    csv.append(row + (state + 1) % STATES + "," + moves(candidate, action) + "\n");
                    csv.append(row + state + "," + (1 - moves(candidate, action)) + "\n");
                }
            }
        }
        Files.writeString(file, csv);
    }

    private static double moves(int candidate, int action) {
        return (1 + candidate + action * (candidate % 2)) / 6.0;
    }

    private static void writeObservations(Path file, int lines, int tracks) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        int[] state = new int[tracks];
        int[] seq = new int[tracks];
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            for (int line = 0; line < lines; line++) {
                int track = random.nextInt(tracks);
                int action = random.nextInt(2);
                state[track] =
                        (state[track] + (random.nextDouble() < moves(track % CANDIDATES, action) ? 1 : 0)) % STATES;
                out.write("{\"monitor\":\"ring\",\"track\":\"cam-" + track + "\",\"seq\":" + seq[track]++
                        + ",\"action\":\"a" + action + "\",\"state\":\"s" + state[track] + "\",\"time\":\""
                        + Instant.ofEpochMilli(1_800_000_000_000L + line) + "\"}\n");
            }
        }
    }

    /** Copies each line's tokens through one streaming parser and one generator. */
    public static final class OnlyRewrite {
        private OnlyRewrite() {}

        public static void main(String[] args) throws IOException {
            JsonFactory factory = new JsonFactory().setRootValueSeparator("\n");
            try (JsonParser in = factory.createParser(Files.newInputStream(Path.of(args[0])));
                    JsonGenerator out = factory.createGenerator(new FileOutputStream(FileDescriptor.out))) {
                while (in.nextToken() != null) {
                    out.copyCurrentStructure(in);
                }
            }
        }
    }
}
