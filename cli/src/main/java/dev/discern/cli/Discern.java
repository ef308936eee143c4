package dev.discern.cli;

import dev.discern.cli.analysis.BoundsCommand;
import dev.discern.cli.analysis.ExampleCommand;
import dev.discern.cli.analysis.SimulateCommand;
import dev.discern.cli.detection.CheckCommand;
import dev.discern.cli.detection.SolveCommand;
import dev.discern.cli.learning.EvaluateCommand;
import dev.discern.cli.learning.LearnCommand;
import dev.discern.cli.reach.ConvertCommand;
import dev.discern.cli.reach.ReachCommand;
import dev.discern.cli.server.DemoCommand;
import dev.discern.cli.server.DeployCommand;
import dev.discern.cli.server.SendCommand;
import dev.discern.cli.server.TokenCommand;
import dev.discern.cli.server.UpCommand;
import dev.discern.cli.server.WatchCommand;
import dev.discern.cli.tracking.MonitorCommand;
import dev.discern.engine.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Runs a subcommand, and turns its failure into a message and an exit code. */
public final class Discern {
    public static final int NOT_DETECTABLE = 1;
    public static final int BAD_INPUT = 2;
    public static final int FAILURE = 3;

    private Discern() {}

    public static void main(String[] args) {
        System.exit(run(Terminal.system(), args));
    }

    public static int run(Terminal terminal, String... args) {
        CommandSpec spec = CommandSpec.create().name("discern").mixinStandardHelpOptions(true);
        spec.version("Discern " + Discern.class.getPackage().getImplementationVersion());
        spec.usageMessage().description("Finds out which of several behaviour models a tracked target follows.");
        CommandLine line = new CommandLine(spec);
        Map<String, Supplier<Callable<Integer>>> commands = commands(terminal);
        // Reading a command's annotations is most of the start-up time, so only the one that is wanted is read.
        if (args.length > 0 && commands.containsKey(args[0])) {
            commands.keySet().removeIf(name -> !name.equals(args[0]));
        }
        commands.forEach((name, command) -> {
            CommandLine subcommand = new CommandLine(command.get());
            subcommand.getCommandSpec().mixinStandardHelpOptions(true).version(spec.version());
            line.addSubcommand(name, subcommand);
        });
        line.setOut(terminal.text())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpAutoWidth(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, terminal));
        try {
            int status = line.execute(args);
            // Only a reader's going away ends a watch.
            if (terminal.text().checkError() && !args[0].equals("watch")) {
                terminal.err().println("discern: the output could not be written in full");
                return FAILURE;
            }
            return status;
        } catch (OutOfMemoryError e) {
            terminal.err().println("discern: out of memory; give it more, as in JAVA_OPTS=-Xmx8g");
            return FAILURE;
        } finally {
            terminal.text().flush();
        }
    }

    private static Map<String, Supplier<Callable<Integer>>> commands(Terminal terminal) {
        Map<String, Supplier<Callable<Integer>>> commands = new LinkedHashMap<>();
        commands.put("demo", () -> new DemoCommand(terminal));
        commands.put("up", () -> new UpCommand(terminal));
        commands.put("deploy", () -> new DeployCommand(terminal));
        commands.put("send", () -> new SendCommand(terminal));
        commands.put("watch", () -> new WatchCommand(terminal));
        commands.put("token", () -> new TokenCommand(terminal));
        commands.put("check", () -> new CheckCommand(terminal));
        commands.put("solve", () -> new SolveCommand(terminal));
        commands.put("monitor", () -> new MonitorCommand(terminal));
        commands.put("simulate", () -> new SimulateCommand(terminal));
        commands.put("bounds", () -> new BoundsCommand(terminal));
        commands.put("reach", () -> new ReachCommand(terminal));
        commands.put("learn", () -> new LearnCommand(terminal));
        commands.put("evaluate", () -> new EvaluateCommand(terminal));
        commands.put("convert", () -> new ConvertCommand(terminal));
        commands.put("example", () -> new ExampleCommand(terminal));
        return commands;
    }

    private static int report(Exception failure, Terminal terminal) {
        if (failure instanceof BadInputException) {
            terminal.err().println("discern: " + Terminal.printable(String.valueOf(failure.getMessage())));
            return BAD_INPUT;
        }
        if (failure instanceof IOException || failure instanceof UncheckedIOException) {
            terminal.err().println("discern: " + Terminal.printable(String.valueOf(failure.getMessage())));
        } else {
            failure.printStackTrace(terminal.err());
        }
        return FAILURE;
    }
}
