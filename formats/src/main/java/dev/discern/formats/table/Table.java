package dev.discern.formats.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Names;
import dev.discern.formats.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A cursor over the rows of a delimited file. It finds the header and the separator, and passes over titles, empty
 * rows, comments and repeated headers. Columns are addressed by their place in the list that it was opened with.
 */
public final class Table {
    private static final int HEADER_BYTES = 1 << 16;

    private final List<Column> columns;
    private final Header header;
    private final Cells cells;
    private final Iterator<Cells> rows;
    private final int probe;
    private final String probeHeading;
    private int width;
    private boolean broken;

    private Table(InputStream in, List<Column> columns, Header header) {
        this.columns = columns;
        this.header = header;
        cells = new Cells(header);
        rows = header.dialect().build(cells, in).iterator();
        int column = 0;
        while (!has(column)) {
            column++;
        }
        probe = column;
        probeHeading = header.headings().get(header.fieldOf()[probe]).strip();
        width = header.headings().size();
        while (header.headings().get(width - 1).isBlank()) {
            width--;
        }
    }

    /** Reads up to the header of a stream that supports {@code mark}. At least one column must be required. */
    public static Table open(InputStream in, List<Column> columns) throws IOException {
        return open(Source.peek(in, HEADER_BYTES), in, columns);
    }

    /** The same for a pipe, which must not be waited for: {@code head} is a copy of what it has given so far. */
    public static Table open(byte[] head, InputStream in, List<Column> columns) {
        return new Table(in, columns, Header.find(head, columns));
    }

    /** Moves to the next row, if there is one. After a complaint it can go on, unless it {@link #isBroken}. */
    public boolean next() throws IOException {
        try {
            while (rows.hasNext()) {
                rows.next();
                if (cells.line > header.line() && cells.filledCount > 0 && !isComment() && !repeatsHeader()) {
                    requireWidth();
                    return true;
                }
            }
            return false;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (CsvParseException e) {
            broken = true;
            // The reader wraps whatever its stream throws, such as a refusal of its size.
            if (e.getCause() instanceof RuntimeException cause && !(cause instanceof CsvParseException)) {
                throw cause;
            }
            throw fault(
                    "a quote is misplaced or not closed, or a cell is longer than the limit of a million characters");
        }
    }

    /** Whether the last complaint left it unknown where the next row starts. */
    public boolean isBroken() {
        return broken;
    }

    public long line() {
        return cells.line;
    }

    /** Whether the file has this column. */
    public boolean has(int column) {
        return header.fieldOf()[column] != Header.ABSENT;
    }

    /** Whether the cell is empty, as it is in a column that the file lacks. */
    public boolean isEmpty(int column) {
        return cells.length[column] == 0;
    }

    /** Holds the row's cells, each at its {@link #offset}, until the next row is read. */
    public char[] chars() {
        return cells.chars;
    }

    public int offset(int column) {
        return cells.offset[column];
    }

    public int length(int column) {
        return cells.length[column];
    }

    public String text(int column) {
        return isEmpty(column) ? "" : new String(cells.chars, offset(column), length(column));
    }

    /** The index of the cell among {@code names}, where it is added if it is new and fit to be a name. */
    public int name(int column, Names names) {
        int index = names.indexOf(cells.chars, offset(column), length(column));
        return index != Names.ABSENT
                ? index
                : names.addChecked(text(column), columns.get(column).name(), line());
    }

    /** The cell as {@link Numbers#parse} reads it: NaN if it is no number. */
    public double numberOrNaN(int column) {
        return Numbers.parse(cells.chars, offset(column), length(column));
    }

    /** The cell as a finite number. */
    public double number(int column) {
        double number = numberOrNaN(column);
        if (Double.isNaN(number)) {
            throw fault(columns.get(column).name() + " \"" + text(column) + "\" is not a number");
        }
        // Semicolons go with decimal commas; elsewhere such a comma may as well mark thousands.
        if (header.separator() != ';' && Numbers.mayMarkThousands(cells.chars, offset(column), length(column))) {
            throw fault(columns.get(column).name() + " \"" + text(column)
                    + "\" is ambiguous; write it with a decimal point and no thousands mark");
        }
        return number;
    }

    /** A complaint about the current row. */
    public BadInputException fault(String cause) {
        return BadInputException.atLine(line(), cause);
    }

    /** A spreadsheet pads a comment to the table's width, but a row of data may end in empty cells too. */
    private boolean isComment() {
        return cells.startsWithHash
                && cells.filledCount < width
                && (cells.hashStandsAlone || cells.filledCount == 1 || lacksRequired());
    }

    private boolean lacksRequired() {
        return IntStream.range(0, columns.size())
                .anyMatch(column -> columns.get(column).required() && isEmpty(column));
    }

    private boolean repeatsHeader() {
        if (length(probe) != probeHeading.length() || cells.chars[offset(probe)] != probeHeading.charAt(0)) {
            return false;
        }
        for (int column = 0; column < columns.size(); column++) {
            if (has(column)
                    && !text(column)
                            .equals(header.headings()
                                    .get(header.fieldOf()[column])
                                    .strip())) {
                return false;
            }
        }
        return true;
    }

    private void requireWidth() {
        if (cells.filledCount > width) {
            throw fault("the row has " + cells.filledCount + " cells, but the header has " + width
                    + "; put quotes around a cell that holds the separator, such as a decimal comma");
        }
    }
}
