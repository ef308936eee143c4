package dev.discern.formats.explicit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.BadInputException;
import dev.discern.engine.graph.Mdp;
import dev.discern.engine.model.Names;
import dev.discern.formats.Json;
import dev.discern.formats.explicit.MdpAssembler.Counts;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** Reads the transitions, actions and labels of a model in the unified Markov binary format, a tar of arrays. */
final class UmbFile {
    private static final int VERSION = 1;
    private static final int MAX_ENTRIES = 4 * Draft.MAX_LABELS;
    private static final long MAX_ENTRY_BYTES = 2_000_000_000;

    private final Map<String, ByteBuffer> entries = new HashMap<>();

    private UmbFile() {}

    /** Reads an archive that stands at its first file. */
    static Draft read(TarArchiveInputStream archive) throws IOException {
        UmbFile file = new UmbFile();
        for (TarArchiveEntry entry = archive.getCurrentEntry(); entry != null; entry = nextFile(archive)) {
            if (entry.getRealSize() > MAX_ENTRY_BYTES || entry.isSparse() || file.entries.size() == MAX_ENTRIES) {
                throw new BadInputException("the archive passes the limit of 40000 plain files of 2 GB each");
            }
            file.entries.put(
                    entry.getName(), ByteBuffer.wrap(archive.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN));
        }
        try {
            return file.draft(Json.mapper().readTree(file.entry("index.json").array()));
        } catch (JsonProcessingException e) {
            throw Json.complaint(e).in("index.json");
        } catch (IndexOutOfBoundsException | ArithmeticException e) {
            throw new BadInputException("the archive's arrays do not fit its index; it may be cut short");
        }
    }

    static @Nullable TarArchiveEntry nextFile(TarArchiveInputStream archive) throws IOException {
        TarArchiveEntry entry = archive.getNextEntry();
        while (entry != null && !entry.isFile()) {
            entry = archive.getNextEntry();
        }
        return entry;
    }

    private Draft draft(JsonNode index) {
        JsonNode system = index.path("transition-system");
        if (index.path("format-version").asInt() > VERSION) {
            throw new BadInputException("this version of the binary format is newer than version " + VERSION);
        }
        if (!system.path("time").asText().equals("discrete")
                || system.path("#players").asInt() > 1
                || system.path("#observations").asInt() > 0
                || !system.at("/branch-probability-type/type").asText().equals("double")) {
            throw new BadInputException("only an MDP or a DTMC with probabilities of type double can be read");
        }
        Draft draft = transitions(new Counts(
                system.path("#states").asInt(),
                system.path("#choices").asInt(),
                system.path("#branches").asInt()));
        addLabel(draft, LabelledMdp.INITIAL, "state-is-initial.bin");
        for (Map.Entry<String, JsonNode> label : index.at("/annotations/aps").properties()) {
            String name = label.getValue().path("alias").asText(label.getKey());
            addLabel(draft, name, "annotations/aps/" + label.getKey() + "/states/values.bin");
        }
        return draft;
    }

    private Draft transitions(Counts counts) {
        if (counts.states() < 1 || counts.choices() < 0 || counts.transitions() < 0) {
            throw new BadInputException("index.json: the counts of states, choices and branches are missing");
        }
        MdpAssembler assembler = new MdpAssembler(counts, 0);
        IntUnaryOperator firstChoice = offsets("state-to-choices.bin");
        IntUnaryOperator firstBranch = offsets("choice-to-branches.bin");
        ByteBuffer targets = entry("branch-to-target.bin");
        DoubleBuffer probabilities = entry("branch-to-probability.bin").asDoubleBuffer();
        Names actions = new Names();
        for (int state = 0; state < counts.states(); state++) {
            for (int choice = firstChoice.applyAsInt(state); choice < firstChoice.applyAsInt(state + 1); choice++) {
                assembler.beginChoice(state, action(choice, actions), 0);
                for (int at = firstBranch.applyAsInt(choice); at < firstBranch.applyAsInt(choice + 1); at++) {
                    assembler.add(natural(targets, at), probabilities.get(at), 0);
                }
            }
        }
        Mdp mdp = assembler.finish(0);
        return new Draft(mdp, assembler.actions(mdp, actions.toList()));
    }

    private int action(int choice, Names actions) {
        ByteBuffer values = entries.get("actions/choices/values.bin");
        ByteBuffer starts = entries.get("actions/choices/string-mapping.bin");
        if (values == null || starts == null) {
            return ActionNames.NONE;
        }
        int action = values.getInt(Math.multiplyExact(Integer.BYTES, choice));
        int from = natural(starts, action);
        String name = new String(
                entry("actions/choices/strings.bin").array(), from, natural(starts, action + 1) - from, UTF_8);
        return name.isEmpty() ? ActionNames.NONE : actions.addChecked(name, "action", 0);
    }

    private void addLabel(Draft draft, String name, String path) {
        draft.labels.put(name, BitSet.valueOf(entry(path)).get(0, draft.states.count()));
    }

    /** An array of offsets is left out where each run has one entry. */
    private IntUnaryOperator offsets(String name) {
        ByteBuffer offsets = entries.get(name);
        return offsets == null ? IntUnaryOperator.identity() : index -> natural(offsets, index);
    }

    private static int natural(ByteBuffer array, int index) {
        long value = array.getLong(Math.multiplyExact(Long.BYTES, index));
        return (int) Objects.checkIndex(value, Integer.MAX_VALUE);
    }

    private ByteBuffer entry(String name) {
        ByteBuffer entry = entries.get(name);
        if (entry == null) {
            throw new BadInputException("the archive lacks " + name + "; it may be cut short");
        }
        return entry;
    }
}
