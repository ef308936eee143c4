package dev.discern.formats.explicit;

import dev.discern.engine.BadInputException;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.io.IOException;
import java.util.BitSet;

/** Reads a .lab file: PRISM's, which numbers its labels, or Storm's, which declares and then names them. */
final class LabelFile {
    private LabelFile() {}

    static void read(Text text, Draft draft) throws IOException {
        while (text.nextLine()) {
            if (text.skip("#DECLARATION")) {
                readStorm(text, draft);
                return;
            }
            if (!text.isAt('#')) {
                readPrism(text, draft);
                return;
            }
        }
        throw text.fault("the file ends before it declares its labels");
    }

    private static void readPrism(Text text, Draft draft) throws IOException {
        Int2ObjectMap<BitSet> byNumber = new Int2ObjectOpenHashMap<>();
        while (text.hasWord()) {
            int number = text.integer("a label such as 0=\"init\"");
            if (!text.skip("=")) {
                throw text.expected("a label such as 0=\"init\"");
            }
            byNumber.put(number, Draft.label(draft.labels, text.word(), text));
        }
        while (PrismSections.nextRow(text)) {
            int state = draft.state(text);
            if (!text.skip(":")) {
                throw text.expected("a colon");
            }
            do {
                int number = text.integer("a label's number");
                if (!byNumber.containsKey(number)) {
                    throw undeclared(text, Integer.toString(number));
                }
                byNumber.get(number).set(state);
            } while (text.hasWord());
        }
    }

    private static void readStorm(Text text, Draft draft) throws IOException {
        while (!text.skip("#END")) {
            if (text.hasWord()) {
                Draft.label(draft.labels, text.word(), text);
            } else if (!text.nextLine()) {
                throw text.fault("the file ends before #END");
            }
        }
        while (text.nextLine()) {
            int state = draft.state(text);
            while (text.hasWord()) {
                String name = text.word();
                BitSet states = draft.labels.get(name);
                if (states == null) {
                    throw undeclared(text, "\"" + name + "\"");
                }
                states.set(state);
            }
        }
    }

    private static BadInputException undeclared(Text text, String label) {
        return text.fault("label " + label + " is not declared");
    }
}
