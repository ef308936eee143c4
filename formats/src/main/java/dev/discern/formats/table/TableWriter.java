package dev.discern.formats.table;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * Writes CSV. Text that a spreadsheet would run as a formula gets an apostrophe in front, which {@link Table} takes off
 * again. Closing flushes, and leaves the stream open.
 */
public final class TableWriter implements Closeable {
    private final CsvWriter csv;

    public TableWriter(OutputStream out, String... header) throws IOException {
        csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(CloseShieldOutputStream.wrap(out));
        row((Object[]) header);
    }

    /** Writes numbers as they are, and all else as text. */
    public void row(Object... cells) throws IOException {
        String[] fields = new String[cells.length];
        for (int i = 0; i < cells.length; i++) {
            String text = cells[i].toString();
            fields[i] = !(cells[i] instanceof Number) && looksLikeFormula(text) ? "'" + text : text;
        }
        try {
            csv.writeRecord(fields);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Apostrophes in front count too, so that the one that is added can always be told from the user's own. */
    static boolean looksLikeFormula(String text) {
        int first = 0;
        while (first < text.length() && (text.charAt(first) == '\'' || text.charAt(first) <= ' ')) {
            first++;
        }
        return first < text.length() && "=+-@".indexOf(text.charAt(first)) >= 0;
    }

    @Override
    public void close() throws IOException {
        csv.close();
    }
}
