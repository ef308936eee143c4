package dev.discern.benchmarks.detection;

import static dev.discern.formats.Figures.round;

import dev.discern.benchmarks.Command;
import dev.discern.formats.Figures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.file.PathUtils;

/** How {@code check}, in 1 GB of heap, and {@code solve}, in 2 GB, grow with the model. Arguments are more model files. */
public final class Scale {
    private Scale() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("discern-scale");
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("model", "MB", "check s", "growth", "solve s", "growth"));
        try {
            for (Shape shape : Shape.values()) {
                grow(shape, 1_000_000, 2, folder, rows);
            }
            grow(Shape.RANDOM, 10_000, 16, folder, rows);
            for (String file : args) {
                rows.add(row(file, time(Path.of(file), folder), new double[0]));
            }
        } finally {
            PathUtils.deleteDirectory(folder);
            Figures.table(rows).forEach(System.out::println);
        }
    }

    private static void grow(Shape shape, int most, int candidates, Path folder, List<List<String>> rows)
            throws IOException, InterruptedException {
        double[] smaller = new double[0];
        for (int states = most / 10; states <= most; states *= 10) {
            Path model = shape.write(folder, states, candidates);
            double[] figures = time(model, folder);
            String name = shape.name().toLowerCase(Locale.ROOT) + ", " + Figures.count(states, "state") + ", "
                    + Figures.count(candidates, "candidate");
            rows.add(row(name, figures, smaller));
            smaller = figures;
            Files.delete(model);
        }
    }

    /** Megabytes, and the seconds of check and of solve. */
    private static double[] time(Path model, Path folder) throws IOException, InterruptedException {
        return new double[] {
            Files.size(model) / 1e6,
            Command.discern("1g", "check", model, "--json"),
            Command.discern("2g", "solve", model, "-o", folder.resolve("policy"))
        };
    }

    private static List<String> row(String name, double[] figures, double[] smaller) {
        return List.of(
                name,
                round(figures[0], 2),
                round(figures[1], 2),
                smaller.length == 0 ? "" : round(figures[1] / smaller[1], 3),
                round(figures[2], 2),
                smaller.length == 0 ? "" : round(figures[2] / smaller[2], 3));
    }
}
