package dev.discern.formats.table;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.nio.CharBuffer;
import java.util.regex.Pattern;

/** Numbers as people type them. */
public final class Numbers {
    private static final int MOST_CHARS = 1000;
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

    private Numbers() {}

    public static double parse(String text) {
        return parse(text.toCharArray(), 0, text.length());
    }

    /** Reads 0.3, 0,3, 3e-1, 3/10 and 30%. Gives NaN for whatever is not a finite number. */
    public static double parse(char[] chars, int offset, int length) {
        if (length == 0 || length > MOST_CHARS) {
            return Double.NaN;
        }
        int end = offset + length;
        if (chars[end - 1] == '%') {
            return decimal(chars, offset, end - 1) / 100;
        }
        for (int i = offset; i < end; i++) {
            if (chars[i] == '/') {
                double quotient = decimal(chars, offset, i) / decimal(chars, i + 1, end);
                return Double.isFinite(quotient) ? quotient : Double.NaN;
            }
        }
        return decimal(chars, offset, end);
    }

    static boolean mayMarkThousands(char[] chars, int offset, int length) {
        return length > 4
                && chars[offset + length - 4] == ','
                && THOUSANDS.matcher(CharBuffer.wrap(chars, offset, length)).matches();
    }

    private static double decimal(char[] chars, int from, int to) {
        boolean plain = true;
        for (int i = from; i < to; i++) {
            char c = chars[i];
            if (c == ',' || c == '\u2212' || c == '\u00A0' || c == '\u202F') {
                plain = false;
            } else if (c > '9' && c != 'e' && c != 'E') {
                // Java's own spellings, such as 1d, 0x1p0 and NaN, are not numbers to anyone else.
                return Double.NaN;
            }
        }
        try {
            double value = plain
                    ? JavaDoubleParser.parseDouble(chars, from, to - from)
                    : JavaDoubleParser.parseDouble(new String(chars, from, to - from)
                            .replace(',', '.')
                            .replace('\u2212', '-')
                            .replace('\u00A0', ' ')
                            .replace('\u202F', ' '));
            return Double.isFinite(value) ? value : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }
}
