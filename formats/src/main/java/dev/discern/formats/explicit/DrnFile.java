package dev.discern.formats.explicit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.discern.engine.graph.Mdp;
import dev.discern.formats.explicit.MdpAssembler.Counts;
import dev.discern.formats.table.Numbers;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads Storm's DRN format. */
final class DrnFile {
    static final String NO_ACTION = "__NOLABEL__";

    private static final byte[] NO_ACTION_BYTES = NO_ACTION.getBytes(UTF_8);

    private final Text text;
    private final Map<String, Double> placeholders = new HashMap<>();
    private final List<String> rewardNames = new ArrayList<>();
    private final List<DoubleArrayList> rewards = new ArrayList<>();
    private final Map<String, BitSet> labels = new LinkedHashMap<>();
    private final Vocabulary actions = new Vocabulary();
    private boolean chain;
    private int declaredStates = MdpAssembler.UNKNOWN;
    private int declaredChoices = MdpAssembler.UNKNOWN;
    private int state = -1;
    private int localChoice = -1;
    private double[] stateRewards = {};

    private DrnFile(Text text) {
        this.text = text;
    }

    static Draft read(Text text) throws IOException {
        DrnFile file = new DrnFile(text);
        file.readHeader();
        return file.readModel();
    }

    private void readHeader() throws IOException {
        String section = "";
        while (text.nextLine()) {
            if (text.skip("@model")) {
                if (declaredStates == MdpAssembler.UNKNOWN) {
                    throw text.fault("@nr_states is missing");
                }
                return;
            }
            if (text.skip("@type:")) {
                chain = TransitionFile.isChain(text.rest(), text);
            } else if (text.isAt('@')) {
                section = text.word();
            } else if (!text.skip("//")) {
                readSetting(section);
            }
        }
        throw text.fault("the file ends before @model");
    }

    private void readSetting(String section) {
        switch (section) {
            case "@parameters" -> throw text.fault("models with parameters are not supported");
            case "@nr_states" -> declaredStates = text.integer("the number of states");
            case "@nr_choices" -> declaredChoices = text.integer("the number of choices");
            case "@placeholders" -> placeholders.put(text.upTo(':').strip(), text.number("a number"));
            case "@reward_models" -> {
                while (text.hasWord()) {
                    rewardNames.add(text.word());
                }
            }
            default -> throw text.expected("a section such as @model");
        }
    }

    private Draft readModel() throws IOException {
        MdpAssembler assembler =
                new MdpAssembler(new Counts(declaredStates, declaredChoices, MdpAssembler.UNKNOWN), text.line());
        while (text.nextLine()) {
            if (text.isAtDigit() && localChoice >= 0) {
                int target = text.integer("the next state's number");
                if (!text.skip(":")) {
                    throw text.expected("a colon");
                }
                assembler.add(target, text.isAt('$') ? value(text.word()) : text.number("a probability"), text.line());
                text.requireEnd();
            } else if (state >= 0 && text.skip("action")) {
                readAction(assembler);
            } else if (text.skip("state")) {
                readState();
            } else if (!text.skip("//")) {
                throw text.expected(state < 0 ? "a state" : localChoice < 0 ? "an action" : "a transition");
            }
        }
        if (state + 1 < declaredStates || localChoice < 0) {
            throw text.fault("the header declares " + declaredStates + " states, but the file ends at state " + state
                    + "; it may be cut short");
        }
        Mdp mdp = assembler.finish(text.line());
        Draft draft = new Draft(mdp, assembler.actions(mdp, actions.names().toList()));
        draft.labels.putAll(labels);
        for (int i = 0; i < rewards.size(); i++) {
            rewards.get(i).size(mdp.graph().choiceCount());
            draft.rewards.put(
                    i < rewardNames.size() ? rewardNames.get(i) : "reward" + i,
                    rewards.get(i).toDoubleArray());
        }
        return draft;
    }

    private void readState() {
        if (state >= 0 && localChoice < 0) {
            throw text.fault("state " + state + " has no action");
        }
        if (text.integer("a state's number") != ++state) {
            throw text.fault("state " + state + " is due here");
        }
        localChoice = -1;
        stateRewards = readRewards();
        while (text.hasWord() && !text.skip("//")) {
            Draft.label(labels, text.word(), text).set(state);
        }
    }

    private void readAction(MdpAssembler assembler) {
        if (++localChoice > 0 && chain) {
            throw text.fault("state " + state + " of a DTMC has a second action");
        }
        boolean unnamed = !text.hasWord() || text.isAt('[') || text.skipWord(NO_ACTION_BYTES);
        assembler.beginChoice(state, unnamed ? ActionNames.NONE : actions.read(text, "action"), text.line());
        double[] actionRewards = readRewards();
        text.requireEnd();
        for (int i = 0; i < Math.max(stateRewards.length, actionRewards.length); i++) {
            if (i == rewards.size()) {
                rewards.add(new DoubleArrayList());
            }
            rewards.get(i).size(assembler.choiceCount() - 1);
            rewards.get(i)
                    .add((i < stateRewards.length ? stateRewards[i] : 0)
                            + (i < actionRewards.length ? actionRewards[i] : 0));
        }
    }

    private double[] readRewards() {
        if (!text.skip("[")) {
            return DoubleArrays.EMPTY_ARRAY;
        }
        String[] words = text.upTo(']').split(",", -1);
        if (words.length > ExplicitFiles.MAX_REWARDS) {
            throw text.fault("more reward models than the limit of " + ExplicitFiles.MAX_REWARDS);
        }
        double[] values = new double[words.length];
        Arrays.setAll(values, i -> value(words[i].strip()));
        return values;
    }

    private double value(String word) {
        double value = word.startsWith("$") ? placeholders.getOrDefault(word, Double.NaN) : Numbers.parse(word);
        if (Double.isNaN(value)) {
            throw text.fault("\"" + word + "\" is neither a number nor a declared placeholder");
        }
        return value;
    }
}
