package dev.discern.engine.model;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds names that differ only in letter case or accents, and so were probably meant to be one. */
final class Spellings {
    private Spellings() {}

    static String folded(String name) {
        StringBuilder folded = new StringBuilder(name.length());
        Normalizer.normalize(name, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .chars()
                // Latin, Greek and Cyrillic accents only: in other scripts, marks make other words.
                .filter(c -> !Character.UnicodeBlock.COMBINING_DIACRITICAL_MARKS.equals(Character.UnicodeBlock.of(c)))
                .forEach(c -> folded.append((char) c));
        return folded.toString();
    }

    static Optional<String> twinOf(Names names, int index) {
        String folded = folded(names.name(index));
        return IntStream.range(0, names.size())
                .filter(other -> other != index)
                .mapToObj(names::name)
                .filter(name -> folded(name).equals(folded))
                .findFirst();
    }
}
