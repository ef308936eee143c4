package dev.discern.formats.explicit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.discern.engine.graph.ChoiceGraph;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOConsumer;

/** Writes an MDP for PRISM or Storm. Both want identifiers, so other characters in a name become underscores. */
public final class ExplicitWriter {
    private final LabelledMdp model;
    private final ChoiceGraph graph;
    private final List<String> actions;
    private final List<String> labelNames;
    private final List<BitSet> labels;
    private final List<String> rewardNames;
    private final List<double[]> rewards;

    public ExplicitWriter(LabelledMdp model) {
        this.model = model;
        graph = model.mdp().graph();
        actions = identifiers(model.actions().actions());
        Map<String, BitSet> all = new LinkedHashMap<>();
        BitSet initial = new BitSet();
        Arrays.stream(model.start().states()).forEach(initial::set);
        all.put(LabelledMdp.INITIAL, initial);
        all.put("deadlock", new BitSet());
        all.putAll(model.labels());
        if (!all.getOrDefault(LabelledMdp.INITIAL, initial).intersects(initial)) {
            all.put(LabelledMdp.INITIAL, initial);
        }
        labelNames = identifiers(all.keySet());
        labels = List.copyOf(all.values());
        rewardNames = identifiers(model.rewards().keySet());
        rewards = List.copyOf(model.rewards().values());
    }

    /** The files in PRISM's explicit format, by what follows their common stem. */
    public Map<String, IOConsumer<OutputStream>> prismFiles() {
        Map<String, IOConsumer<OutputStream>> files = new LinkedHashMap<>();
        files.put(".tra", text(this::transitions));
        files.put(".lab", text(this::labels));
        for (int i = 0; i < rewards.size(); i++) {
            int index = i;
            files.put((rewards.size() == 1 ? "" : i + 1) + ".trew", text(out -> rewards(index, out)));
        }
        return files;
    }

    /** PRISM's explicit format in one file. */
    public IOConsumer<OutputStream> pexp() {
        return text(out -> {
            transitions(out);
            labels(out.append('\n'));
            for (int i = 0; i < rewards.size(); i++) {
                rewards(i, out.append('\n'));
            }
        });
    }

    public IOConsumer<OutputStream> drn() {
        return text(out -> {
            out.write("@type: " + type() + "\n@parameters\n\n@reward_models\n" + String.join(" ", rewardNames));
            out.write("\n@nr_states\n" + graph.stateCount() + "\n@nr_choices\n" + graph.choiceCount() + "\n@model\n");
            for (int state = 0; state < graph.stateCount(); state++) {
                out.write("state " + state + bracketed(i -> "0") + labelsOf(state, labelNames::get) + "\n");
                for (int choice = graph.firstChoice()[state]; choice < graph.firstChoice()[state + 1]; choice++) {
                    drnChoice(choice, out);
                }
            }
        });
    }

    /** The states' names, for which neither format has a place, laid out like a .sta file. */
    public IOConsumer<OutputStream> names() {
        return text(out -> {
            out.write(StateFile.NAMES_HEADER + "\n");
            for (int state = 0; state < graph.stateCount(); state++) {
                out.write(state + ":(" + model.states().name(state) + ")\n");
            }
        });
    }

    private void drnChoice(int choice, Writer out) throws IOException {
        int action = model.actions().actionOf()[choice];
        out.write("\taction " + (action == ActionNames.NONE ? DrnFile.NO_ACTION : actions.get(action)));
        out.write(bracketed(i -> number(rewards.get(i)[choice])) + "\n");
        for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
            out.write("\t\t" + graph.successor()[edge] + " : "
                    + number(model.mdp().probability()[edge]) + "\n");
        }
    }

    private String bracketed(IntFunction<String> reward) {
        return rewards.isEmpty()
                ? ""
                : IntStream.range(0, rewards.size()).mapToObj(reward).collect(Collectors.joining(", ", " [", "]"));
    }

    private void transitions(Writer out) throws IOException {
        out.write("# Transitions (" + type() + ")\n" + counts() + graph.edgeCount() + "\n");
        for (int state = 0; state < graph.stateCount(); state++) {
            for (int choice = graph.firstChoice()[state]; choice < graph.firstChoice()[state + 1]; choice++) {
                int action = model.actions().actionOf()[choice];
                String end = action == ActionNames.NONE ? "\n" : " " + actions.get(action) + "\n";
                for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
                    out.write(row(state, choice, edge, model.mdp().probability()[edge]) + end);
                }
            }
        }
    }

    private void labels(Writer out) throws IOException {
        out.write(IntStream.range(0, labels.size())
                .mapToObj(i -> i + "=\"" + labelNames.get(i) + "\"")
                .collect(Collectors.joining(" ", "# Labels\n", "\n")));
        for (int state = 0; state < graph.stateCount(); state++) {
            String numbers = labelsOf(state, Integer::toString);
            out.write(numbers.isEmpty() ? "" : state + ":" + numbers + "\n");
        }
    }

    private void rewards(int index, Writer out) throws IOException {
        double[] reward = rewards.get(index);
        int rows = IntStream.range(0, graph.choiceCount())
                .filter(choice -> reward[choice] != 0)
                .map(choice -> graph.firstEdge()[choice + 1] - graph.firstEdge()[choice])
                .sum();
        out.write("# Reward structure \"" + rewardNames.get(index) + "\"\n# Transition rewards\n" + counts() + rows
                + "\n");
        for (int state = 0; state < graph.stateCount(); state++) {
            for (int choice = graph.firstChoice()[state]; choice < graph.firstChoice()[state + 1]; choice++) {
                for (int edge = graph.firstEdge()[choice];
                        reward[choice] != 0 && edge < graph.firstEdge()[choice + 1];
                        edge++) {
                    out.write(row(state, choice, edge, reward[choice]) + "\n");
                }
            }
        }
    }

    private String labelsOf(int state, IntFunction<String> name) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < labels.size(); i++) {
            if (labels.get(i).get(state)) {
                text.append(' ').append(name.apply(i));
            }
        }
        return text.toString();
    }

    private String row(int state, int choice, int edge, double value) {
        String local = isChain() ? " " : " " + (choice - graph.firstChoice()[state]) + " ";
        return state + local + graph.successor()[edge] + " " + number(value);
    }

    private String counts() {
        return graph.stateCount() + (isChain() ? " " : " " + graph.choiceCount() + " ");
    }

    private String type() {
        return isChain() ? "DTMC" : "MDP";
    }

    /** Named actions are kept, as an MDP, even where there is nothing to choose. */
    private boolean isChain() {
        return model.isChain() && actions.isEmpty();
    }

    private static String number(double value) {
        return value == 1 ? "1" : NumberOutput.toString(value, true);
    }

    private static List<String> identifiers(Collection<String> names) {
        Set<String> taken = new HashSet<>(names);
        List<String> identifiers = new ArrayList<>();
        for (String name : names) {
            String stem = name.replaceAll("\\W", "_").replaceFirst("^(?=\\d|$)", "_");
            String identifier = stem;
            for (int n = identifiers.size(); !identifier.equals(name) && !taken.add(identifier); n++) {
                identifier = stem + "_" + n;
            }
            identifiers.add(identifier);
        }
        return identifiers;
    }

    private static IOConsumer<OutputStream> text(IOConsumer<Writer> body) {
        return stream -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8), 1 << 16);
            body.accept(out);
            out.flush();
        };
    }
}
