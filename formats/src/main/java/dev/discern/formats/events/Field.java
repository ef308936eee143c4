package dev.discern.formats.events;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The fields of an observation, and the columns of a log. */
public enum Field {
    MONITOR,
    TRACK,
    /** The class that a logged track is known to belong to. Monitors pass over it. */
    LABEL,
    SEQ,
    TIME,
    ACTION,
    STATE,
    X,
    Y,
    END;

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The field that has this name in any letter case. */
    public static @Nullable Field named(String name) {
        Field field = exactly(name);
        return field != null ? field : exactly(name.strip().toLowerCase(Locale.ROOT));
    }

    private static @Nullable Field exactly(String name) {
        return switch (name) {
            case "monitor" -> MONITOR;
            case "track" -> TRACK;
            case "label" -> LABEL;
            case "seq" -> SEQ;
            case "time" -> TIME;
            case "action" -> ACTION;
            case "state" -> STATE;
            case "x" -> X;
            case "y" -> Y;
            case "end" -> END;
            default -> null;
        };
    }
}
