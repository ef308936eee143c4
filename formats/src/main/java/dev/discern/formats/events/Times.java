package dev.discern.formats.events;

import dev.discern.engine.BadInputException;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times as sensors spell them, in microseconds since 1970. */
public final class Times {
    private static final long MICROS = 1_000_000;
    private static final int NANO_DIGITS = 9;
    private static final int MAX_LENGTH = 48;
    /** As seconds this is the year 5138, and as milliseconds 1973, so no real time can be read both ways. */
    private static final long FIRST_MILLIS = 100_000_000_000L;

    private static final Pattern DATE = Pattern.compile(
            "(?i)(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)"
                    + "(?:[T ]+(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)?)? ?(?:Z|UTC|GMT)? ?([-+]\\d\\d(?::?\\d\\d)?)?");
    private static final Pattern YEAR_LAST = Pattern.compile("\\d\\d?[-/.]\\d\\d?[-/.]");
    private static final Pattern NUMBER = Pattern.compile("\\d+([.,]\\d+)?([eE]\\+?\\d\\d?)?");
    private static final String USUAL = "0000-00-00T00:00:00";

    private Times() {}

    /** Reads a date with the year first, in UTC unless it gives an offset, or a count since 1970. */
    public static long parse(String text) {
        try {
            return isUsual(text) ? parseUsual(text) : parseAny(text.strip());
        } catch (DateTimeException | ArithmeticException e) {
            throw new BadInputException("the time \"" + text + "\" does not exist");
        }
    }

    /** Reads seconds, milliseconds, microseconds or nanoseconds since 1970, which their sizes tell apart. */
    public static long ofCount(long count) {
        if (count < 0) {
            throw new BadInputException("the time " + count + " is before 1970");
        }
        if (count < FIRST_MILLIS * 1000) {
            return count < FIRST_MILLIS ? count * MICROS : count * 1000;
        }
        return count < FIRST_MILLIS * MICROS ? count : count / 1000;
    }

    public static String format(long micros) {
        return Instant.EPOCH.plus(micros, ChronoUnit.MICROS).toString();
    }

    private static long parseAny(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new BadInputException("the time is longer than " + MAX_LENGTH + " characters");
        }
        if (NUMBER.matcher(text).matches()) {
            BigDecimal count = new BigDecimal(text.replace(',', '.'));
            long whole = count.toBigInteger().longValueExact();
            long unit = whole < FIRST_MILLIS ? MICROS : whole < FIRST_MILLIS * 1000 ? 1000 : 0;
            return ofCount(whole)
                    + count.remainder(BigDecimal.ONE)
                            .multiply(BigDecimal.valueOf(unit))
                            .longValue();
        }
        Matcher date = DATE.matcher(text);
        if (!date.matches()) {
            String cause = YEAR_LAST.matcher(text).lookingAt()
                    ? "day and month could be in either order unless the year comes first, so "
                    : "";
            throw new BadInputException("cannot read the time \"" + text + "\"; " + cause
                    + "write it as 2027-01-02T09:30:00Z or as seconds since 1970");
        }
        int[] parts = new int[6];
        Arrays.setAll(parts, i -> date.group(i + 1) == null ? 0 : Integer.parseInt(date.group(i + 1)));
        String fraction = date.group(7) == null ? "" : date.group(7);
        return LocalDateTime.of(parts[0], parts[1], parts[2], parts[3], parts[4], parts[5])
                                .toEpochSecond(date.group(8) == null ? ZoneOffset.UTC : ZoneOffset.of(date.group(8)))
                        * MICROS
                + micros(fraction, 0, fraction.length());
    }

    /** Whether this is UTC as programs print it. A pattern or a formatter would cost more than the rest of a step. */
    private static boolean isUsual(String text) {
        int last = text.length() - 1;
        if (last < USUAL.length() || last > USUAL.length() + 1 + NANO_DIGITS || text.charAt(last) != 'Z') {
            return false;
        }
        for (int i = 0; i < last; i++) {
            char expected = i < USUAL.length() ? USUAL.charAt(i) : i == USUAL.length() ? '.' : '0';
            char found = text.charAt(i);
            if (expected == '0' ? found < '0' || found > '9' : found != expected) {
                return false;
            }
        }
        return true;
    }

    private static long parseUsual(String text) {
        LocalDateTime time = LocalDateTime.of(
                100 * pair(text, 0) + pair(text, 2),
                pair(text, 5),
                pair(text, 8),
                pair(text, 11),
                pair(text, 14),
                pair(text, 17));
        return time.toEpochSecond(ZoneOffset.UTC) * MICROS + micros(text, USUAL.length() + 1, text.length() - 1);
    }

    private static int pair(String text, int at) {
        return 10 * (text.charAt(at) - '0') + text.charAt(at + 1) - '0';
    }

    private static long micros(String text, int from, int to) {
        long micros = 0;
        for (int i = from; i < from + 6; i++) {
            micros = 10 * micros + (i < to ? text.charAt(i) - '0' : 0);
        }
        return micros;
    }
}
