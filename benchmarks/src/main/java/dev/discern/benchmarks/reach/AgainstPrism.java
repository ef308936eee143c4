package dev.discern.benchmarks.reach;

import dev.discern.benchmarks.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * Runs {@code ./discern reach} beside the PRISM in PRISM_HOME. Start it in the checkout's root, with the folder of the
 * models and, optionally, the names of some instances. The exported models are kept in that folder's "explicit".
 */
public final class AgainstPrism {
    private static final List<String> SOUND =
            List.of("-explicit -intervaliter -topological -gs", "-explicit -intervaliter");
    private static final List<String> UNSOUND =
            List.of("-explicit -nopre -gs", "-explicit -topological -gs", "-sparse");
    private static final int REPEATS = 3;
    /** An unsound run only has to show whether it is the faster, so it gets this many times Discern's time. */
    private static final double UNSOUND_PATIENCE = 2;

    private static final String SOLVED = "solved in ";

    private AgainstPrism() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String home = System.getenv("PRISM_HOME");
        if (home == null || args.length == 0) {
            System.err.println("usage: PRISM_HOME=DIR java ... AgainstPrism MODELS [INSTANCE...]");
            System.exit(2);
            return;
        }
        Path models = Path.of(args[0]);
        Path work = Files.createDirectories(models.resolve("explicit"));
        List<Instance> instances = Instance.ALL.stream()
                .filter(instance -> args.length == 1 || List.of(args).contains(instance.name()))
                .toList();
        System.out.println("instance     solving s: ours  sound  ratio  unsound | whole s: ours  PRISM  ratio |"
                + " MB: ours  explicit  share");
        double[] means = {1, 1, 1};
        for (Instance instance : instances) {
            double[] ratios = compare(instance, new Prism(Path.of(home), instance, models, work));
            for (int i = 0; i < means.length; i++) {
                means[i] *= Math.pow(ratios[i], 1.0 / instances.size());
            }
        }
        System.out.printf(
                Locale.ROOT,
                "geometric means: solving %.1f times faster, whole process %.1f times faster, %.2f of the memory%n",
                means[0],
                means[1],
                means[2]);
    }

    /** Prints a row, and returns the ratios of solving, of the whole process and of memory. */
    private static double[] compare(Instance instance, Prism prism) throws IOException, InterruptedException {
        Run ours = discern(instance, prism.explicitFile());
        double solving = ours.number(SOLVED);
        // With a horizon nothing is iterated to a limit, so each engine is sound.
        boolean bounded = instance.horizon() > 0;
        Prism.Result explicit = prism.fastest(bounded ? List.of("-explicit") : SOUND, Prism.CUT_OFF);
        Prism.Result other = bounded
                ? prism.fastest(List.of("-sparse"), explicit.solving())
                : prism.fastest(UNSOUND, UNSOUND_PATIENCE * solving);
        Prism.Result sound = bounded && other.solving() < explicit.solving() ? other : explicit;
        requireAgreement(ours, sound);
        double[] ratios = {
            sound.solving() / solving,
            sound.whole() / ours.cost().seconds(),
            ours.cost().megabytes() / explicit.run().cost().megabytes()
        };
        System.out.printf(
                Locale.ROOT,
                "%-12s %15.2f %6s %6.1f %8s | %13.2f %6.1f %6.1f | %8.0f %9.0f %6.2f%n",
                instance.name(),
                solving,
                shown(sound),
                ratios[0],
                shown(other),
                ours.cost().seconds(),
                sound.whole(),
                ratios[1],
                ours.cost().megabytes(),
                explicit.run().cost().megabytes(),
                ratios[2]);
        return ratios;
    }

    /** The median run by solving time, each in a new process. */
    private static Run discern(Instance instance, Path file) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of("./discern", "reach", file.toString(), "--target", "target", "--avoid", "avoid", "--timing"));
        if (instance.horizon() > 0) {
            command.addAll(List.of("--horizon", Integer.toString(instance.horizon())));
        }
        List<Run> runs = new ArrayList<>();
        for (int i = 0; i < REPEATS; i++) {
            Run run = Run.of(new ProcessBuilder(command), "", Prism.CUT_OFF);
            if (!run.output().contains("\"converged\"")) {
                throw new IOException("Discern did not solve " + instance.name() + ":\n" + run.output());
            }
            runs.add(run);
        }
        runs.sort(Comparator.comparingDouble(run -> run.number(SOLVED)));
        return runs.get(REPEATS / 2);
    }

    private static void requireAgreement(Run ours, Prism.Result sound) {
        double lower = ours.number("\"lower\":");
        double upper = ours.number("\"upper\":");
        System.err.println("Discern: " + lower + " to " + upper);
        if (sound.value() < lower * (1 - 2e-6) || sound.value() > upper * (1 + 2e-6)) {
            throw new IllegalStateException("PRISM finds " + sound.value());
        }
    }

    private static String shown(Prism.Result result) {
        return String.format(Locale.ROOT, "%s%.1f", result.isOver() ? ">" : "", result.solving());
    }
}
