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
    private static final int MOST_BEFORE_ARRAY = 1024;
    private static final Pattern SEPARATOR = Pattern.compile("[,;\t|]");

    /** The ways to write observations. */
    public enum Form {
        JSON_LINES,
        JSON_ARRAY,
        TABLE
    }

    /** A stream whose first lines are neither JSON nor a header is taken to be in the form {@code otherwise}. */
    public static Layout of(InputStream unpacked, Columns columns, Form otherwise) throws IOException {
        InputStream in = new BufferedInputStream(utf8(unpacked), HEAD_BYTES);
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        in.mark(HEAD_BYTES);
        Form form = scan(in, head, letters(columns.name(Field.TRACK)), otherwise);
        in.reset();
        return new Layout(form, in, head.toByteArray());
    }

    private static Form scan(InputStream in, ByteArrayOutputStream head, String trackHeading, Form otherwise)
            throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        // Cells without the header that we look for go to the table's reader, who says which column is missing.
        Form likely = otherwise;
        while (true) {
            int next = head.size() < HEAD_BYTES ? in.read() : -1;
            if (next == '{' && (line.size() == 0 || opensArray(head))) {
                return opensArray(head) ? Form.JSON_ARRAY : Form.JSON_LINES;
            }
            if (next >= 0) {
                head.write(next);
            }
            if (next == '\n' || next == '\r' || next < 0) {
                String text = line.toString(StandardCharsets.UTF_8);
                if (isHeader(text, trackHeading)) {
                    return Form.TABLE;
                }
                likely = !text.startsWith("[") && SEPARATOR.matcher(text).find() ? Form.TABLE : likely;
                if (next < 0 || (likely == Form.JSON_LINES && text.length() > 1 && in.available() == 0)) {
                    return head.toString(StandardCharsets.UTF_8).strip().equals("[]") ? Form.JSON_ARRAY : likely;
                }
                line.reset();
            } else if (next > ' ' || line.size() > 0) {
                line.write(next);
            }
        }
    }

    private static boolean opensArray(ByteArrayOutputStream head) {
        return head.size() < MOST_BEFORE_ARRAY
                && head.toString(StandardCharsets.UTF_8).strip().equals("[");
    }

    private static boolean isHeader(String line, String heading) {
        return SEPARATOR
                .splitAsStream(line)
                .map(Layout::letters)
                .anyMatch(cell -> cell.equals(heading) || cell.equals(heading + "id"));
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
