package dev.discern.formats.table;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import it.unimi.dsi.fastutil.chars.CharArrays;
import java.util.Arrays;

/** The wanted cells of the current row, trimmed, in one reused buffer: a large table makes no string for each cell. */
final class Cells extends CsvCallbackHandler<Cells> {
    final int[] offset;
    final int[] length;
    char[] chars = new char[256];
    long line;
    int fieldCount;
    /** One past the last field that holds anything. */
    int filledCount;

    boolean startsWithHash;
    /** Whether the hash stands apart, as in a sentence and unlike in the id #17. */
    boolean hashStandsAlone;

    private final int[] columnOf;
    private int used;

    Cells(Header header) {
        int[] fieldOf = header.fieldOf();
        offset = new int[fieldOf.length];
        length = new int[fieldOf.length];
        columnOf = new int[header.headings().size()];
        Arrays.fill(columnOf, Header.ABSENT);
        for (int column = 0; column < fieldOf.length; column++) {
            if (fieldOf[column] != Header.ABSENT) {
                columnOf[fieldOf[column]] = column;
            }
        }
    }

    @Override
    protected void beginRecord(long startingLine) {
        line = startingLine;
        fieldCount = 0;
        filledCount = 0;
        used = 0;
        startsWithHash = false;
        Arrays.fill(length, 0);
    }

    @Override
    protected void addField(char[] buffer, int start, int size, boolean quoted) {
        int field = fieldCount++;
        int from = start;
        int to = start + size;
        while (from < to && isBlank(buffer[from])) {
            from++;
        }
        while (from < to && isBlank(buffer[to - 1])) {
            to--;
        }
        if (from == to) {
            return;
        }
        filledCount = fieldCount;
        if (field == 0 && buffer[from] == '#') {
            startsWithHash = true;
            hashStandsAlone = to - from == 1 || isBlank(buffer[from + 1]);
        }
        if (field < columnOf.length && columnOf[field] != Header.ABSENT) {
            if (buffer[from] == '\'' && TableWriter.looksLikeFormula(new String(buffer, from, to - from))) {
                from++;
            }
            chars = CharArrays.grow(chars, used + to - from);
            System.arraycopy(buffer, from, chars, used, to - from);
            offset[columnOf[field]] = used;
            length[columnOf[field]] = to - from;
            used += to - from;
        }
    }

    private static boolean isBlank(char c) {
        return c <= ' ' || c == '\u00A0';
    }

    @Override
    protected Cells buildRecord() {
        return this;
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return fieldCount;
    }

    @Override
    protected void setComment(char[] buffer, int start, int size) {}

    @Override
    protected void setEmpty() {}
}
