package dev.discern.benchmarks.learning;

import dev.discern.benchmarks.Command;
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
    private static final int REPEATS = 2;

    private LogSpeed() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        long rows = args.length > 0 ? Long.parseLong(args[0]) : 10_000_000;
        Path log = Files.createTempFile("discern-log", ".csv");
        Path model = Files.createTempFile("discern-model", ".json");
        System.out.printf("%-34s %8s %8s %6s %9s %6s%n", "log", "parse s", "learn s", "ratio", "evaluate s", "ratio");
        try {
            for (int together : new int[] {1, 1000}) {
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(log))) {
                    MuseumLog.write(out, rows, 1, together);
                }
                measure(
                        String.format("%,d rows, %s", rows, together == 1 ? "track by track" : "interleaved"),
                        log,
                        model);
            }
        } finally {
            Files.delete(log);
            Files.delete(model);
        }
    }

    private static void measure(String name, Path log, Path model) throws IOException, InterruptedException {
        double parse = Double.POSITIVE_INFINITY;
        double learn = parse;
        double evaluate = parse;
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            parse = Math.min(parse, Command.java(HEAP, OnlyParse.class, log));
            learn = Math.min(learn, Command.discern(HEAP, "learn", log, "-o", model));
            evaluate = Math.min(evaluate, Command.discern(HEAP, "evaluate", model, log));
        }
        System.out.printf(
                "%-34s %8.2f %8.2f %6.2f %10.2f %6.2f%n",
                name, parse, learn, learn / parse, evaluate, evaluate / parse);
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
