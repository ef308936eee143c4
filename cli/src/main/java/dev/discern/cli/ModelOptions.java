package dev.discern.cli;

import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Model;
import dev.discern.engine.policy.Policy;
import dev.discern.engine.policy.Strategy;
import dev.discern.formats.NameList;
import dev.discern.formats.Source;
import dev.discern.formats.policy.Policies;
import dev.discern.formats.policy.PolicyOptions;
import dev.discern.formats.table.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The argument and options of every command that takes a model. */
public final class ModelOptions {
    @Parameters(index = "0", paramLabel = "MODEL", description = "A model file, or a policy that solve wrote.")
    private Path file;

    @Option(names = "--initial", paramLabel = "STATE", description = "Where targets start; or several, as a=0.5,b=0.5.")
    private @Nullable String initial;

    @Option(names = "--prior", paramLabel = "a=P,b=P", description = "Candidates left out share what remains.")
    private @Nullable String prior;

    @Option(names = "--threshold", paramLabel = "T", description = "The belief that a verdict needs (0.98).")
    private @Nullable String threshold;

    @Option(names = "--groups", paramLabel = "g=a;h=b,c", description = "Ask only which group holds the truth.")
    private @Nullable String groups;

    @Option(names = "--avoid", paramLabel = "s1,s2", description = "States, or labels of states, never to enter.")
    private @Nullable String avoid;

    @Option(names = "--costs", paramLabel = "a=C,b=C", description = "What each action costs (1).")
    private @Nullable String costs;

    @Option(names = "--strategy", paramLabel = "fast|uniform", description = "How the policy chooses (fast).")
    private @Nullable Strategy strategy;

    @Option(names = "--seed", paramLabel = "N", description = "Decides every random choice (0).")
    private long seed;

    public Path file() {
        return file;
    }

    public long seed() {
        return seed;
    }

    public PolicyOptions options() {
        return new PolicyOptions(
                prior == null ? null : numbers("--prior", prior),
                initial == null ? null : isDistribution(initial) ? numbers("--initial", initial) : Map.of(initial, 1.0),
                groups == null ? null : groups(groups),
                threshold == null ? null : number("--threshold", threshold),
                avoid == null ? null : list(avoid),
                costs == null ? null : numbers("--costs", costs),
                strategy);
    }

    public Model model() throws IOException {
        return Policies.model(Source.of(file), options());
    }

    /** The policy, after a warning on standard error if it cannot promise detection. */
    public Policy policy(Terminal terminal) throws IOException {
        Policy policy = Policies.policy(Source.of(file), options(), terminal.progress());
        if (!policy.detectable()) {
            warnNotDetectable(terminal);
        }
        return policy;
    }

    public static void warnNotDetectable(Terminal terminal) {
        terminal.err()
                .println("discern: this model is not detectable, so some tracks may never get a verdict;"
                        + " `discern check` says why");
    }

    /** A state's own name may hold an equals sign, as in x=3. */
    private static boolean isDistribution(String text) {
        double sum = 0;
        for (String item : list(text)) {
            sum += item.contains("=") ? Numbers.parse(item.substring(item.lastIndexOf('=') + 1)) : Double.NaN;
        }
        return list(text).size() > 1 && Math.abs(sum - 1) < 0.5;
    }

    /** Reads the value of an option such as {@code a=0.9,b=0.1}. */
    public static Map<String, Double> numbers(String option, String text) {
        Map<String, Double> numbers = new LinkedHashMap<>();
        for (String item : list(text)) {
            int equals = item.lastIndexOf('=');
            if (equals < 0) {
                throw new BadInputException(
                        option + ": expected name=number, with a decimal point, not \"" + item + "\"");
            }
            String name = item.substring(0, equals).strip();
            if (numbers.put(name, number(option, item.substring(equals + 1))) != null) {
                throw new BadInputException(option + ": \"" + name + "\" is given twice");
            }
        }
        return numbers;
    }

    private static double number(String option, String text) {
        double number = Numbers.parse(text.strip());
        if (Double.isNaN(number)) {
            throw new BadInputException(option + ": \"" + text + "\" is not a number");
        }
        return number;
    }

    /** Reads the value of {@code --groups}. */
    public static Map<String, List<String>> groups(String text) {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        for (String group : filled(List.of(text.split(";", -1)))) {
            int equals = group.indexOf('=');
            List<String> members = list(group.substring(equals + 1));
            String name = equals <= 0
                    ? String.join("+", members)
                    : group.substring(0, equals).strip();
            if (groups.put(name, members) != null) {
                throw new BadInputException("--groups: \"" + name + "\" is given twice");
            }
        }
        return groups;
    }

    private static List<String> list(String text) {
        return filled(NameList.split(text));
    }

    private static List<String> filled(List<String> items) {
        return items.stream().map(String::strip).filter(item -> !item.isEmpty()).toList();
    }
}
