package dev.discern.cli.reach;

import dev.discern.cli.OutputFile;
import dev.discern.cli.Terminal;
import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.Settings;
import dev.discern.formats.explicit.Candidates;
import dev.discern.formats.explicit.ExplicitFiles;
import dev.discern.formats.explicit.ExplicitWriter;
import dev.discern.formats.explicit.LabelledMdp;
import dev.discern.formats.model.ModelCsv;
import dev.discern.formats.model.ModelJson;
import dev.discern.formats.reach.ModelInput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Convert between Discern's model files and those of PRISM and Storm.", sortOptions = false)
public final class ConvertCommand implements Callable<Integer> {
    private static final List<String> OWN = List.of(".csv", ".json");
    private static final List<String> EXPLICIT = List.of(".tra", ".pexp", ".drn");

    private final Terminal terminal;
    private final List<Path> read = new ArrayList<>();
    private final Map<Path, IOConsumer<OutputStream>> planned = new LinkedHashMap<>();

    @Parameters(
            arity = "1..*",
            paramLabel = "[NAME=]FILE",
            description = "A model; or one MDP for each candidate, which is named after its file by default.")
    private List<String> files;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "Its ending picks the format: .csv, .json, .tra (with a .lab), .pexp or .drn, and then .gz.")
    private Path output;

    @Option(names = "--labels", paramLabel = "F", description = "The .lab file (the one beside each .tra file).")
    private @Nullable Path labels;

    @Option(names = "--states", paramLabel = "F", description = "A .sta file, to call states by their values.")
    private @Nullable Path states;

    @Option(names = "--candidate", paramLabel = "NAME", description = "Convert only this candidate.")
    private @Nullable String candidate;

    public ConvertCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        String ending = ModelPaths.ending(output);
        if ((!OWN.contains(ending) && !EXPLICIT.contains(ending))
                || ModelPaths.packing(output).equals(".xz")) {
            throw new BadInputException(
                    "--output: the name must end in .csv, .json, .tra, .pexp or .drn, or that and .gz");
        }
        ModelInput input = readAll();
        if (OWN.contains(ending)) {
            planOwn(input, ending.equals(".csv"));
        } else if (candidate != null || input.own() == null || input.own().mdp().candidateCount() == 1) {
            planExplicit(input.candidate(candidate), ModelPaths.stem(output), ending);
        } else {
            for (String name : input.own().mdp().candidates().toList()) {
                String stem = ModelPaths.stem(output) + "-" + name.replaceAll("[^\\p{L}\\p{N}_-]", "_");
                planExplicit(input.candidate(name), stem, ending);
            }
        }
        write();
        return 0;
    }

    private ModelInput readAll() throws IOException {
        Map<String, LabelledMdp> candidates = new LinkedHashMap<>();
        for (String argument : files) {
            int equals = Files.exists(Path.of(argument)) ? -1 : argument.indexOf('=');
            Path file = Path.of(argument.substring(equals + 1));
            ModelInput input = readOne(file);
            if (files.size() == 1 && equals < 0) {
                return input;
            }
            if (input.own() != null && input.own().mdp().candidateCount() > 1) {
                throw new BadInputException("this has several candidates already").in(file.toString());
            }
            String name = equals < 0 ? ModelPaths.stem(file) : argument.substring(0, equals);
            if (candidates.put(name, input.candidate(null)) != null) {
                throw new BadInputException("two candidates are called \"" + name + "\"; name them, as in a=" + file);
            }
        }
        return new ModelInput(Candidates.combine(candidates), null);
    }

    private ModelInput readOne(Path file) throws IOException {
        ModelPaths paths =
                new ModelPaths(file).with(ExplicitFiles.LABELS, labels).withRewards();
        if (files.size() > 1) {
            // PRISM numbers each model's states afresh, so only their values can match them across files.
            paths.withStates();
        }
        paths.with(ExplicitFiles.STATES, states);
        read.addAll(List.of(paths.paths()));
        ModelInput input = ModelInput.read(paths.inputs());
        boolean keepsRewards = files.size() == 1 && EXPLICIT.contains(ModelPaths.ending(output));
        if (input.single() != null && !input.single().rewards().isEmpty() && !keepsRewards) {
            terminal.err().println(Terminal.printable("discern: the rewards of " + file + " are left out"));
        }
        return input;
    }

    private void planOwn(ModelInput input, boolean csv) {
        Model model = candidate == null ? input.model() : alone(input, candidate);
        if (csv && !model.settings().equals(Settings.NONE)) {
            terminal.err().println("discern: CSV holds only transitions; write .json to keep labels and settings");
        }
        planned.put(output, out -> {
            if (csv) {
                ModelCsv.write(model.mdp(), out);
            } else {
                ModelJson.write(model, out);
            }
        });
    }

    /** One candidate, with the settings that are not about the others. */
    private static Model alone(ModelInput input, String name) {
        Model model = Candidates.combine(Map.of(name, input.candidate(name)));
        Settings all = input.own() == null ? Settings.NONE : input.own().settings();
        Settings kept = Settings.builder()
                .avoid(all.avoid())
                .costs(all.costs())
                .grid(all.grid())
                .zones(all.zones())
                .build();
        return new Model(model.mdp(), model.settings().overriddenBy(kept));
    }

    private void planExplicit(LabelledMdp mdp, String stem, String ending) {
        ExplicitWriter writer = new ExplicitWriter(mdp);
        Map<String, IOConsumer<OutputStream>> parts = new LinkedHashMap<>(
                switch (ending) {
                    case ".tra" -> writer.prismFiles();
                    case ".pexp" -> Map.of(ending, writer.pexp());
                    default -> Map.of(ending, writer.drn());
                });
        String names = ending + ModelPaths.NAMES;
        // Names left by an earlier conversion would be taken for this model's.
        if (mdp.states().names() != null || Files.exists(beside(stem + names))) {
            parts.put(names, writer.names());
        }
        parts.forEach((part, content) -> {
            if (planned.put(beside(stem + part), content) != null) {
                throw new BadInputException("two candidates would share the file " + stem + part + "; use --candidate");
            }
        });
        for (Path found : new ModelPaths(beside(stem + ending)).withRewards().paths()) {
            if (Files.exists(found)
                    && !planned.containsKey(found)
                    && ModelPaths.ending(found).endsWith("rew")) {
                throw new BadInputException("these rewards would be taken for the new model's; move them away")
                        .in(found.toString());
            }
        }
    }

    private Path beside(String name) {
        return output.resolveSibling(name + ModelPaths.packing(output));
    }

    private void write() throws IOException {
        Map<Path, OutputFile> checked = new LinkedHashMap<>();
        for (Path path : planned.keySet()) {
            checked.put(path, OutputFile.of(path, read.toArray(Path[]::new)));
        }
        for (Map.Entry<Path, OutputFile> file : checked.entrySet()) {
            file.getValue().write(Objects.requireNonNull(planned.get(file.getKey())));
            terminal.err().println(Terminal.printable("Wrote " + file.getKey()));
        }
    }
}
