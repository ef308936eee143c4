package dev.discern.formats.table;

import java.util.List;
import java.util.Locale;

/**
 * A column to look for in a header, whatever its letter case, spaces or underscores.
 *
 * @param names what it may be called, the usual name first
 */
public record Column(List<String> names, boolean required) {
    public static Column required(String... names) {
        return new Column(List.of(names), true);
    }

    public static Column optional(String... names) {
        return new Column(List.of(names), false);
    }

    public String name() {
        return names.get(0);
    }

    public static String folded(String heading) {
        StringBuilder folded = new StringBuilder();
        heading.toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .forEach(folded::appendCodePoint);
        return folded.toString();
    }
}
