package dev.discern.formats.events;

import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Names;
import dev.discern.engine.model.Position;
import dev.discern.engine.track.Observation;
import dev.discern.formats.table.Numbers;
import dev.discern.formats.table.Table;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects and checks the fields of one observation, whatever kind of file they come from. */
public final class ObservationFields {
    /** Beyond this, programs that hold numbers as doubles would read another seq than was sent. */
    private static final long MAX_SEQ = 1L << 53;

    private static final int SAFE_DIGITS = 15;
    private static final Pattern SEQ = Pattern.compile(" *\\+?\\d+([.,]00?|([.,]\\d+)?[eE]\\+?\\d+)? *");

    private @Nullable String monitor;
    private @Nullable String track;
    private @Nullable String label;
    private @Nullable String action;
    private @Nullable String state;
    private long seq = Observation.NO_SEQ;
    private long time = Observation.NO_TIME;
    private double x = Double.NaN;
    private double y = Double.NaN;
    private boolean end;
    private boolean endGiven;

    /** The current row of a table. */
    static ObservationFields of(Table table, Field[] present) {
        ObservationFields fields = new ObservationFields();
        for (Field field : present) {
            if (table.isEmpty(field.column())) {
                continue;
            }
            switch (field) {
                case SEQ -> fields.seq = seq(table);
                case X -> fields.x = table.number(field.column());
                case Y -> fields.y = table.number(field.column());
                default -> fields.set(field, table.text(field.column()));
            }
        }
        return fields;
    }

    /** Sets a field from its text. Empty text is a field left out. */
    void set(Field field, String text) {
        if (text.isBlank()) {
            return;
        }
        switch (field) {
            case MONITOR -> monitor = name(field, text);
            case TRACK -> track = name(field, text);
            case ACTION -> action = name(field, text.strip());
            case STATE -> state = name(field, text.strip());
            case SEQ -> seq = seq(text);
            case TIME -> time = Times.parse(text);
            case X -> x = coordinate(field, text);
            case Y -> y = coordinate(field, text);
            case END -> {
                end = end(text);
                endGiven = true;
            }
            case LABEL -> label = name(field, text.strip());
        }
    }

    void setWhole(Field field, long value) {
        if (field == Field.TIME) {
            time = Times.ofCount(value);
        } else {
            seq = value >= 0 && value < MAX_SEQ ? value : seq(Long.toString(value));
        }
    }

    public @Nullable String label() {
        return label;
    }

    public boolean saysWhetherItEnds() {
        return endGiven;
    }

    public Observation toObservation() {
        if (track == null) {
            throw new BadInputException("\"track\" is missing");
        }
        boolean located = state == null && !Double.isNaN(x) && !Double.isNaN(y);
        if (state == null && !located && !(end && Double.isNaN(x) && Double.isNaN(y))) {
            throw new BadInputException("\"state\" is missing; give it, or both \"x\" and \"y\"");
        }
        return new Observation(monitor, track, seq, time, action, state, located ? new Position(x, y) : null, end);
    }

    /** Makes no string of the usual few digits. */
    public static long seq(Table table) {
        int column = Field.SEQ.column();
        char[] chars = table.chars();
        long seq = 0;
        for (int at = table.offset(column); at < table.offset(column) + table.length(column); at++) {
            if (chars[at] < '0' || chars[at] > '9' || table.length(column) > SAFE_DIGITS) {
                return seq(table.text(column));
            }
            seq = 10 * seq + chars[at] - '0';
        }
        return seq;
    }

    /** Data frames save 3 as 3.0, and spreadsheets as 3.00E+00. 3.000 is refused, since it may mean thousands. */
    private static long seq(String text) {
        double seq = SEQ.matcher(text).matches() ? Numbers.parse(text.strip()) : Double.NaN;
        if (!(seq < MAX_SEQ) || seq != Math.rint(seq)) {
            throw new BadInputException(
                    "\"seq\" must be a whole number, at least 0 and below 2^53, not " + quoted(text));
        }
        return (long) seq;
    }

    public static boolean end(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "true", "1", "yes", "y", "t" -> true;
            case "false", "0", "no", "n", "f", "" -> false;
            default -> throw new BadInputException("\"end\" must be true or false, not " + quoted(text));
        };
    }

    private static void checkLength(Field field, int length) {
        if (length > Names.MAX_LENGTH) {
            throw new BadInputException(
                    "\"" + field.key() + "\" is longer than the limit of " + Names.MAX_LENGTH + " characters");
        }
    }

    private static double coordinate(Field field, String text) {
        double value = Numbers.parse(text);
        if (!Double.isFinite(value)) {
            throw new BadInputException("\"" + field.key() + "\" must be a number, not " + quoted(text));
        }
        return value;
    }

    private static String name(Field field, String text) {
        checkLength(field, text.length());
        return text;
    }

    private static String quoted(String text) {
        return "\"" + (text.length() > 40 ? text.substring(0, 40) + "…" : text) + "\"";
    }
}
