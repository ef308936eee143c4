package dev.discern.benchmarks.learning;

import dev.discern.benchmarks.Command;
import dev.discern.benchmarks.Report;
import dev.discern.benchmarks.Report.Goal;
import dev.discern.formats.Source;
import dev.discern.formats.events.Columns;
import dev.discern.formats.events.Field;
import dev.discern.formats.table.Table;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** Times {@code learn} and {@code evaluate} against only parsing the log, as whole processes in 1 GB of heap. */
public final class LogSpeed {
    private static final String HEAP = "1g";
    private static final int ROWS = 10_000_000;
    private static final int REPEATS = 2;

    private LogSpeed() {}

    public static void run(Path folder, Report report) throws IOException, InterruptedException {
        Path log = folder.resolve("log.csv");
        for (int together : new int[] {1, 1000}) {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(log))) {
                MuseumLog.write(out, ROWS, 1, together);
            }
            measure(together == 1 ? "track by track" : "1,000 tracks interleaved", log, report);
        }
    }

    private static void measure(String order, Path log, Report report) throws IOException, InterruptedException {
        Path model = log.resolveSibling("model.json");
        double parse = Double.POSITIVE_INFINITY;
        double learn = parse;
        double evaluate = parse;
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            parse = Math.min(parse, Command.java(HEAP, OnlyParse.class, log).seconds());
            learn = Math.min(
                    learn, Command.discern(HEAP, "learn", log, "-o", model).seconds());
            evaluate = Math.min(
                    evaluate, Command.discern(HEAP, "evaluate", model, log).seconds());
        }
        report.measure("`learn`, " + order, learn, "s").against("parsing", parse, Goal.atMost(3));
        report.measure("`evaluate`, " + order, evaluate, "s").against("parsing", parse, Goal.atMost(3));
    }

    /** Cuts every row into cells with the product's own reader, and makes no string and keeps nothing. */
    public static final class OnlyParse {
        private OnlyParse() {}

        public static void main(String[] args) throws IOException {
            long characters = Source.of(Path.of(args[0])).read(in -> {
                Table table = Table.open(in, Columns.USUAL.forTable(Set.of(Field.TRACK)));
                long count = 0;
                while (table.next()) {
                    count += table.length(Field.STATE.column());
                }
                return count;
            });
            System.out.println(characters);
        }
    }
}
