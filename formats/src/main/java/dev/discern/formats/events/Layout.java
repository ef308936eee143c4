package dev.discern.formats.events;

import dev.discern.formats.Unpacking;
import dev.discern.formats.table.Column;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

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
        InputStream in = new BufferedInputStream(Unpacking.utf8(unpacked), HEAD_BYTES);
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        in.mark(HEAD_BYTES);
        Form form = scan(in, head, Column.folded(columns.name(Field.TRACK)), otherwise);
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
                .map(Column::folded)
                .anyMatch(cell -> cell.equals(heading) || cell.equals(heading + "id"));
    }
}
