package dev.discern.benchmarks.reach;

import dev.discern.benchmarks.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An installed PRISM, run on one instance. It builds the model from its own language, as its users do. */
final class Prism {
    static final double CUT_OFF = 120;

    /**
     * The best that PRISM did under some settings.
     *
     * @param solving its own figure for model checking, or the limit if it was cut off
     */
    record Result(String setting, double solving, Run run) {
        double whole() {
            return isOver() ? CUT_OFF : run.cost().seconds();
        }

        boolean isOver() {
            return Double.isNaN(value());
        }

        double value() {
            return run.number("Result: ");
        }
    }

    private static final String BUILT = "Time for model construction";
    private static final String CHECKED = "Time for model checking: ";
    /** Seconds beyond a limit, for what PRISM does between building and checking, and afterwards. */
    private static final double GRACE = 3;

    private final Instance instance;
    private final Path model;
    private final List<String> command = new ArrayList<>();

    /** Writes the model with its labels to {@code work}. */
    Prism(Path home, Instance instance, Path models, Path work) throws IOException {
        this.instance = instance;
        model = work.resolve(instance.name() + ".prism");
        Files.writeString(model, Files.readString(models.resolve(instance.file())) + instance.labels());
        command.addAll(List.of(home.resolve("bin/prism").toString(), model.toString(), "-javamaxmem", "4g"));
        if (!instance.constants().isEmpty()) {
            command.addAll(List.of("-const", instance.constants()));
        }
    }

    /** The model's transitions, with its labels beside them; exported unless that has been done. */
    Path explicitFile() throws IOException, InterruptedException {
        Path transitions = model.resolveSibling(instance.name() + ".tra");
        Path labels = model.resolveSibling(instance.name() + ".lab");
        if (!Files.exists(labels)) {
            Run run = Run.of(
                    new ProcessBuilder(with("-explicit", "-exportmodel", transitions + ",lab")), BUILT, 5 * CUT_OFF);
            if (!Files.exists(labels)) {
                throw new IOException("PRISM did not export " + instance.name() + ":\n" + run.output());
            }
        }
        return transitions;
    }

    /** The fastest of the settings. Each is cut off once it is slower than the limit or than an earlier one. */
    Result fastest(List<String> settings, double limit) throws IOException, InterruptedException {
        Result best = check(settings.get(0), limit);
        for (String setting : settings.subList(1, settings.size())) {
            Result result = check(setting, best.solving);
            best = result.solving < best.solving ? result : best;
        }
        return best;
    }

    private Result check(String setting, double limit) throws IOException, InterruptedException {
        List<String> arguments = with("-pf", instance.property(), "-epsilon", "1e-6", "-maxiters", "100000000");
        arguments.addAll(List.of(setting.split(" ", -1)));
        Run run = Run.of(new ProcessBuilder(arguments), BUILT, limit + GRACE);
        double solving = run.cutOff() && !run.output().contains(CHECKED) ? limit : run.number(CHECKED);
        Result result = new Result(setting, Math.min(solving, CUT_OFF), run);
        if (!run.cutOff() && Double.isNaN(solving + result.value())) {
            throw new IOException("PRISM failed on " + instance.name() + " with " + setting + ":\n" + run.output());
        }
        System.err.printf(
                Locale.ROOT,
                "%s, PRISM %s: %s%.2f s solving, %.1f s in all, %.0f MB, value %s%n",
                instance.name(),
                setting,
                result.isOver() ? "over " : "",
                solving,
                run.cost().seconds(),
                run.cost().megabytes(),
                result.value());
        return result;
    }

    private List<String> with(String... more) {
        List<String> arguments = new ArrayList<>(command);
        arguments.addAll(List.of(more));
        return arguments;
    }
}
