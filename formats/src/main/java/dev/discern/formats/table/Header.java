package dev.discern.formats.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.discern.engine.BadInputException;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The first row that names every required column. It settles the separator, and whatever stands above it is a title.
 *
 * @param padded whether blanks stand around the cells, and so perhaps around their quotes
 * @param fieldOf for each column its place in a row, or {@link #ABSENT}
 */
record Header(char separator, boolean padded, long line, List<String> headings, int[] fieldOf) {
    static final int ABSENT = -1;

    private static final char[] SEPARATORS = {',', ';', '\t', '|'};
    private static final int MOST_TITLE_ROWS = 100;
    private static final int MOST_CELL_CHARS = 1 << 20;

    static Header find(byte[] head, List<Column> columns) {
        Header best = new Header(',', false, 0, List.of(), fields(List.of(), columns));
        for (char separator : SEPARATORS) {
            try {
                for (CsvRecord row : dialect(separator, false).ofCsvRecord(new ByteArrayInputStream(head))) {
                    List<String> headings = row.getFields();
                    boolean padded = headings.stream().anyMatch(heading -> heading.startsWith(" "));
                    Header header = new Header(
                            separator, padded, row.getStartingLineNumber(), headings, fields(headings, columns));
                    if (header.missing(columns).isEmpty()) {
                        return header.withoutRepeats(columns);
                    }
                    best = header.found() > best.found() ? header : best;
                    if (row.getStartingLineNumber() > MOST_TITLE_ROWS) {
                        break;
                    }
                }
            } catch (CsvParseException e) {
                // Not this separator.
            }
        }
        String missing = best.missing(columns).stream().map(Column::name).collect(Collectors.joining(", "));
        if (best.found() == 0) {
            String cause = head.length == 0 ? "the file is empty" : "found no header";
            throw new BadInputException(cause + "; expected a row that names the columns " + missing);
        }
        throw BadInputException.atLine(best.line, "the header has no column named " + missing);
    }

    CsvReader.CsvReaderBuilder dialect() {
        return dialect(separator, padded);
    }

    private static CsvReader.CsvReaderBuilder dialect(char separator, boolean padded) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .trimWhitespacesAroundQuotes(padded)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(MOST_CELL_CHARS);
    }

    private static int[] fields(List<String> headings, List<Column> columns) {
        List<String> folded = headings.stream().map(Column::folded).toList();
        return columns.stream()
                .mapToInt(column -> column.names().stream()
                        .mapToInt(name -> folded.indexOf(Column.folded(name)))
                        .filter(field -> field != ABSENT)
                        .findFirst()
                        .orElse(ABSENT))
                .toArray();
    }

    private long found() {
        return IntStream.of(fieldOf).filter(field -> field != ABSENT).count();
    }

    private List<Column> missing(List<Column> columns) {
        return IntStream.range(0, fieldOf.length)
                .filter(column -> fieldOf[column] == ABSENT)
                .mapToObj(columns::get)
                .filter(Column::required)
                .toList();
    }

    private Header withoutRepeats(List<Column> columns) {
        List<String> folded = headings.stream().map(Column::folded).toList();
        for (int column = 0; column < fieldOf.length; column++) {
            if (fieldOf[column] != ABSENT && folded.lastIndexOf(folded.get(fieldOf[column])) != fieldOf[column]) {
                throw BadInputException.atLine(
                        line, "two columns are named " + columns.get(column).name());
            }
        }
        return this;
    }
}
