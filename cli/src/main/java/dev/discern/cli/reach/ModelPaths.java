package dev.discern.cli.reach;

import dev.discern.formats.Source;
import dev.discern.formats.explicit.ExplicitFiles;
import dev.discern.formats.job.Inputs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of a command by role. Those that belong to a PRISM or Storm model are found beside it. */
final class ModelPaths {
    /** The ending of the file in which convert keeps the states' names. */
    static final String NAMES = ".names";

    private static final List<String> PACKINGS = List.of("", ".gz", ".xz");

    private final Map<String, Path> byRole = new HashMap<>();

    ModelPaths(@Nullable Path model) {
        if (model == null) {
            return;
        }
        byRole.put(Inputs.MODEL, model);
        String ending = ending(model);
        if (ending.equals(".tra")) {
            findBeside(model, ".lab", ExplicitFiles.LABELS);
        }
        if (List.of(".tra", ".drn", ".pexp").contains(ending)) {
            findBeside(model, ending + NAMES, ExplicitFiles.STATES);
        }
    }

    /** Such as .tra for robot.TRA.gz. */
    static String ending(Path file) {
        return unpackedName(file).substring(stem(file).length()).toLowerCase(Locale.ROOT);
    }

    /** Such as robot for robot.tra.gz. */
    static String stem(Path file) {
        String name = unpackedName(file);
        return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    /** Adds a file, if there is one, in place of any that was found. */
    ModelPaths with(String role, @Nullable Path file) {
        if (file != null) {
            byRole.put(role, file);
        }
        return this;
    }

    /** Adds the reward files beside a .tra file, which PRISM numbers if there are several. */
    ModelPaths withRewards() {
        Path model = byRole.get(Inputs.MODEL);
        if (model != null && ending(model).equals(".tra")) {
            for (int i = 0; i <= ExplicitFiles.MAX_REWARDS; i++) {
                String number = i == 0 ? "" : Integer.toString(i);
                // Beside grid1.tra, grid1.trew is that model's.
                if (i == 0 || !Files.exists(model.resolveSibling(stem(model) + number + ".tra" + packing(model)))) {
                    findBeside(model, number + ".srew", ExplicitFiles.STATE_REWARDS + number);
                    findBeside(model, number + ".trew", ExplicitFiles.TRANSITION_REWARDS + number);
                }
            }
        }
        return this;
    }

    /** Adds the .sta file beside a .tra file, unless the states have names already. */
    void withStates() {
        Path model = byRole.get(Inputs.MODEL);
        if (model != null && ending(model).equals(".tra") && !byRole.containsKey(ExplicitFiles.STATES)) {
            findBeside(model, ".sta", ExplicitFiles.STATES);
        }
    }

    Path[] paths() {
        return byRole.values().toArray(Path[]::new);
    }

    Inputs inputs() {
        Map<String, Source> sources = new HashMap<>();
        byRole.forEach((role, path) -> sources.put(role, Source.of(path)));
        return new Inputs(sources);
    }

    private void findBeside(Path model, String ending, String role) {
        // A file packed like the model goes first, as the likelier to have been written with it.
        Stream.concat(Stream.of(packing(model)), PACKINGS.stream())
                .map(packing -> model.resolveSibling(stem(model) + ending + packing))
                .filter(Files::isRegularFile)
                .findFirst()
                .ifPresent(file -> byRole.put(role, file));
    }

    /** Such as .gz, or nothing. */
    static String packing(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.endsWith(".gz") || name.endsWith(".xz") ? name.substring(name.lastIndexOf('.')) : "";
    }

    private static String unpackedName(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(0, name.length() - packing(file).length());
    }
}
