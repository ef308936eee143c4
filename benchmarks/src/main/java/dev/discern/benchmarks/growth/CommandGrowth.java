package dev.discern.benchmarks.growth;

import static dev.discern.formats.Figures.count;

import dev.discern.benchmarks.Command;
import dev.discern.benchmarks.Cost;
import dev.discern.benchmarks.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Each offline command on a large input and on a tenth of it. */
public final class CommandGrowth {
    private static final int ROWS = 5_000_000;
    private static final String IN = "IN";
    private static final String OUT = "OUT";
    private static final List<String> CHECK = List.of("check", IN, "--json");
    private static final List<String> SOLVE = List.of("solve", IN, "-o", OUT);
    private static final List<String> SIMULATE = List.of("simulate", IN, "--max-transitions", "1000");
    private static final List<String> BOUNDS = List.of("bounds", IN, "--horizon", "50");
    private static final List<String> REACH =
            List.of("reach", IN, "--candidate", "m0", "--target", "s1", "--avoid", "s7");
    private static final List<String> CONVERT = List.of("convert", IN, "-o", OUT);

    private final Path folder;
    private final Report report;

    private record Inputs(String label, Path tenth, Path whole) {}

    private CommandGrowth(Path folder, Report report) {
        this.folder = folder;
        this.report = report;
    }

    public static void run(Path folder, Report report) throws IOException, InterruptedException {
        CommandGrowth growth = new CommandGrowth(folder, report);
        for (Shape shape : List.of(Shape.RANDOM, Shape.TRAPS, Shape.CHAIN)) {
            growth.compare(growth.models(shape, 1_000_000), List.of(CHECK, SOLVE));
        }
        for (Shape shape : List.of(Shape.RANDOM, Shape.CHAIN)) {
            growth.compare(growth.models(shape, 100_000), List.of(SIMULATE, BOUNDS, REACH, CONVERT));
        }
        List<List<String>> all = List.of(CHECK, SOLVE, SIMULATE, BOUNDS, REACH, CONVERT);
        growth.compare(growth.dense(), all);
        growth.compare(growth.candidates(), all);
        for (Logs logs : Logs.values()) {
            growth.compare(
                    new Inputs(
                            count(ROWS, "row") + " of " + logs.label,
                            logs.write(folder, ROWS / 10),
                            logs.write(folder, ROWS)),
                    List.of(
                            List.of("learn", IN, "-o", OUT),
                            List.of("evaluate", OUT, IN),
                            List.of("monitor", OUT, IN)));
        }
    }

    private Inputs models(Shape shape, int states) throws IOException {
        return new Inputs(
                shape.label + ", " + count(states, "state"),
                shape.write(folder, states / 10, 2),
                shape.write(folder, states, 2));
    }

    /** The file grows with the square of the states. */
    private Inputs dense() throws IOException {
        return new Inputs("dense, 632 states", Shape.DENSE.write(folder, 200, 2), Shape.DENSE.write(folder, 632, 2));
    }

    private Inputs candidates() throws IOException {
        return new Inputs(
                "random, 200 states, 100 candidates",
                Shape.RANDOM.write(folder, 200, 10),
                Shape.RANDOM.write(folder, 200, 100));
    }

    private void compare(Inputs inputs, List<List<String>> commands) throws IOException, InterruptedException {
        for (List<String> command : commands) {
            report.growth(
                    "`" + command.get(0) + "`",
                    inputs.label,
                    measure(command, inputs.tenth),
                    measure(command, inputs.whole));
        }
        Files.delete(inputs.tenth);
        Files.delete(inputs.whole);
    }

    private Cost measure(List<String> command, Path input) throws IOException, InterruptedException {
        Path output = input.resolveSibling(input.getFileName() + (command.equals(SOLVE) ? ".policy" : ".json"));
        Object[] words = command.stream()
                .map(word -> word.equals(IN) ? input.toString() : word.equals(OUT) ? output.toString() : word)
                .toArray();
        return Command.discern(command.equals(CHECK) ? "1g" : "2g", words);
    }
}
