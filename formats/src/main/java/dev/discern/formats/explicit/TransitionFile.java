package dev.discern.formats.explicit;

import dev.discern.engine.graph.Mdp;
import dev.discern.engine.model.Names;
import dev.discern.formats.explicit.MdpAssembler.Counts;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a .tra file, which starts with PRISM's counts or Storm's model type, and any sections that follow. */
final class TransitionFile {
    private static final Pattern TYPE_COMMENT = Pattern.compile("#\\s*Transitions\\s*\\((\\w{1,20})\\)");

    private TransitionFile() {}

    static Draft read(Text text) throws IOException {
        toHeader(text);
        long line = text.line();
        boolean chain;
        Counts counts;
        if (text.isAtDigit()) {
            int states = text.integer("the number of states");
            int second = text.integer("the number of choices or transitions");
            chain = !text.hasWord();
            counts = chain
                    ? new Counts(states, MdpAssembler.UNKNOWN, second)
                    : new Counts(states, second, text.integer("the number of transitions"));
            if (text.hasWord()) {
                throw text.fault("a header of four counts is for a POMDP or a game; only an MDP or a DTMC can be read");
            }
        } else {
            chain = isChain(text.word(), text);
            counts = new Counts(MdpAssembler.UNKNOWN, MdpAssembler.UNKNOWN, MdpAssembler.UNKNOWN);
        }
        MdpAssembler assembler = new MdpAssembler(counts, line);
        Names actions = new Names();
        if (text.nextLine()) {
            text.unreadLine();
            TransitionRows.read(text, chain, assembler, actions);
        }
        Mdp mdp = assembler.finish(text.line());
        Draft draft = new Draft(mdp, assembler.actions(mdp, actions.toList()));
        PrismSections.readAll(text, draft, PrismSections.UNNAMED);
        return draft;
    }

    /** Whether a model type is the chain rather than the MDP; it must be one of them. */
    static boolean isChain(String type, Text text) {
        String name = type.toUpperCase(Locale.ROOT);
        if (!name.equals("DTMC") && !name.equals("MDP")) {
            throw text.fault("the model type is " + name.substring(0, Math.min(20, name.length()))
                    + "; only an MDP or a DTMC can be read");
        }
        return name.equals("DTMC");
    }

    private static void toHeader(Text text) throws IOException {
        while (text.nextLine()) {
            if (!text.isAt('#')) {
                return;
            }
            Matcher type = TYPE_COMMENT.matcher(text.rest());
            if (type.lookingAt()) {
                isChain(type.group(1), text);
            }
        }
        throw text.fault("the file ends before its header");
    }
}
