package dev.discern.formats.events;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The fields of an observation, and the columns of a log. */
public enum Field {
    MONITOR(0),
    TRACK(1),
    /** The class that a logged track is known to belong to. Monitors pass over it. */
    LABEL(2),
    SEQ(3),
    TIME(4),
    ACTION(5),
    STATE(6),
    X(7),
    Y(8),
    END(9);

    private final int column;

    Field(int column) {
        this.column = column;
    }

    /** Its place among the columns of a table that was opened with {@link Columns#forTable}. */
    public int column() {
        return column;
    }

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
