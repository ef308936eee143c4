package dev.discern.formats;

import java.util.List;
import java.util.regex.Pattern;

/** Names with commas between, as users type them. */
public final class NameList {
    /** A comma between brackets is part of a name, as in (3,4). */
    private static final Pattern COMMA = Pattern.compile(",(?![^()]{0,256}+\\))");

    private NameList() {}

    public static List<String> split(String text) {
        return List.of(COMMA.split(text, -1));
    }
}
