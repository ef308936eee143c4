package dev.discern.formats.explicit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.Names;

/** Numbers the words of a file, and knows recent ones again by their bytes, without making a string. */
final class Vocabulary {
    private static final int SLOTS = 1 << 10;

    private final Names names = new Names();
    private final byte[][] recent = new byte[SLOTS][];
    private final int[] recentIndex = new int[SLOTS];

    Names names() {
        return names;
    }

    /** Reads the next word, which names a thing of this kind. */
    int read(Text text, String kind) {
        int slot = text.peekHash() & (SLOTS - 1);
        if (recent[slot] == null || !text.skipWord(recent[slot])) {
            String word = text.word();
            recentIndex[slot] = names.addChecked(word, kind, text.line());
            // A word with a blank in it was quoted, and must not match two that are not.
            recent[slot] = (word.contains(" ") ? '"' + word + '"' : word).getBytes(UTF_8);
            if (names.size() > MultiMdpBuilder.MAX_ACTIONS) {
                throw text.fault("more names of " + kind + "s than the limit of " + MultiMdpBuilder.MAX_ACTIONS);
            }
        }
        return recentIndex[slot];
    }
}
