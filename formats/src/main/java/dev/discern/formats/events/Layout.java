package dev.discern.formats.events;

import dev.discern.formats.Source;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * How a stream of observations is written. Finding out reads no further than it must, since a live sensor may send its
 * next line only once the last is answered.
 *
 * @param content the stream from its start, in UTF-8
 * @param head what was looked at, which holds a table's header
 */
public record Layout(Form form, InputStream content, byte[] head) {
    private static final int HEAD_BYTES = 1 << 16;
    private static final Pattern ARRAY = Pattern.compile("\\s*+\\[\\s*+[{\\]]");
    private static final Pattern SEPARATOR = Pattern.compile("[,;\t|]");

    /** The ways to write observations. */
    public enum Form {
        JSON_LINES,
        JSON_ARRAY,
        TABLE
    }

    public static Layout of(InputStream unpacked, Columns columns) throws IOException {
        InputStream in = new BufferedInputStream(utf8(unpacked), HEAD_BYTES);
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        in.mark(HEAD_BYTES);
        Form form = scan(in, head, letters(columns.name(Field.TRACK)));
        in.reset();
        return new Layout(form, in, head.toByteArray());
    }

    private static Form scan(InputStream in, ByteArrayOutputStream head, String trackHeading) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        boolean separated = false;
        for (int next = in.read(); next >= 0; next = head.size() < HEAD_BYTES ? in.read() : -1) {
            head.write(next);
            if (next == '{'
                    && ARRAY.matcher(head.toString(StandardCharsets.UTF_8)).lookingAt()) {
                return Form.JSON_ARRAY;
            }
            if (next == '{' && line.size() == 0) {
                return Form.JSON_LINES;
            }
            if (next == '\n' || next == '\r') {
                String text = line.toString(StandardCharsets.UTF_8);
                boolean cells = !text.startsWith("[") && SEPARATOR.matcher(text).find();
                if (cells
                        && letters(text).contains(trackHeading)
                        && SEPARATOR.splitAsStream(text).anyMatch(cell -> isHeading(cell, trackHeading))) {
                    return Form.TABLE;
                }
                separated |= cells;
                if (!separated && text.length() > 1 && in.available() == 0) {
                    return ARRAY.matcher(text).lookingAt() ? Form.JSON_ARRAY : Form.JSON_LINES;
                }
                line.reset();
            } else if (next > ' ' || line.size() > 0) {
                line.write(next);
            }
        }
        // A table without the header that we look for is left to its reader, who says which column is missing.
        return separated
                ? Form.TABLE
                : ARRAY.matcher(head.toString(StandardCharsets.UTF_8)).lookingAt() ? Form.JSON_ARRAY : Form.JSON_LINES;
    }

    private static boolean isHeading(String cell, String heading) {
        return letters(cell).equals(heading) || letters(cell).equals(heading + "id");
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private static InputStream utf8(InputStream in) throws IOException {
        if (Source.peek(in, 1).length == 0 || Source.peek(in, 1)[0] >= 0) {
            return in;
        }
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return !marked.hasBOM() || marked.hasBOM(ByteOrderMark.UTF_8)
                ? marked
                : ReaderInputStream.builder()
                        .setReader(new InputStreamReader(marked, marked.getBOMCharsetName()))
                        .setCharset(StandardCharsets.UTF_8)
                        .get();
    }
}
