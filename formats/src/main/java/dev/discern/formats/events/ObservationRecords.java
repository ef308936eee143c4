package dev.discern.formats.events;

import dev.discern.engine.BadInputException;
import dev.discern.engine.track.Observation;
import dev.discern.formats.Unpacking;
import dev.discern.formats.table.Table;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Set;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Turns a file or a live pipe of JSON Lines, a JSON array or a CSV log, gzipped or not, into observations in JSON. */
public final class ObservationRecords {
    private static final int BUFFER = 1 << 16;

    /** Takes the records, in order. */
    public interface Sink {
        /** One record, whose bytes are good only during the call. It may still prove unusable. */
        void record(byte[] bytes, int offset, int length, long line) throws IOException;

        void unreadable(String reason, long line) throws IOException;

        /** All that has come is delivered, and reading is about to wait for more. */
        default void pause() throws IOException {}
    }

    private ObservationRecords() {}

    /** Reads to the end. A {@code monitor} is put into the records that name none. */
    public static void read(InputStream in, Columns columns, @Nullable String monitor, Sink sink) throws IOException {
        try {
            InputStream stored = new BufferedInputStream(new Pausing(in, sink), BUFFER);
            Layout layout = Layout.of(Unpacking.gunzipped(stored), columns, Layout.Form.JSON_LINES);
            if (layout.form() == Layout.Form.TABLE) {
                readTable(
                        Table.open(layout.head(), layout.content(), columns.forTable(Set.of(Field.TRACK))),
                        monitor,
                        sink);
            } else {
                boolean asTheyAre = monitor == null && columns.renamed().isEmpty();
                readJson(layout, asTheyAre ? sink : new Completing(new ObservationParser(columns), monitor, sink));
            }
        } catch (ZipException | EOFException e) {
            throw new BadInputException("the gzipped input is damaged or cut short");
        }
    }

    /** Gives the records of either JSON form as they are. */
    public static void readJson(Layout layout, Sink sink) throws IOException {
        if (layout.form() == Layout.Form.JSON_ARRAY) {
            JsonRecords.array(layout.content(), sink);
        } else {
            JsonRecords.lines(layout.content(), sink);
        }
    }

    /** Refuses a table that says nowhere where its tracks are. */
    public static void requireStates(Table table) {
        if (!table.has(Field.STATE.column()) && !(table.has(Field.X.column()) && table.has(Field.Y.column()))) {
            throw new BadInputException("the header has no column named state, nor the two columns x and y");
        }
    }

    private static void readTable(Table table, @Nullable String monitor, Sink sink) throws IOException {
        requireStates(table);
        Field[] fields = Arrays.stream(Field.values())
                .filter(field -> field != Field.LABEL && table.has(field.column()))
                .toArray(Field[]::new);
        ObservationWriter writer = new ObservationWriter(monitor);
        while (true) {
            byte[] record;
            try {
                if (!table.next()) {
                    return;
                }
                record = writer.write(ObservationFields.of(table, fields).toObservation());
            } catch (BadInputException e) {
                if (table.isBroken()) {
                    throw e;
                }
                sink.unreadable(String.valueOf(e.getMessage()).replaceFirst("^line \\d+: ", ""), table.line());
                continue;
            }
            sink.record(record, 0, record.length, table.line());
        }
    }

    /** Gives records the monitor's name and the usual keys. */
    private record Completing(
            ObservationParser parser, @Nullable String monitor, Sink sink, ObservationWriter writer) implements Sink {
        Completing(ObservationParser parser, @Nullable String monitor, Sink sink) {
            this(parser, monitor, sink, new ObservationWriter(monitor));
        }

        @Override
        public void record(byte[] bytes, int offset, int length, long line) throws IOException {
            Observation observation;
            try {
                observation = parser.parse(bytes, offset, length);
            } catch (BadInputException e) {
                sink.unreadable(String.valueOf(e.getMessage()), line);
                return;
            }
            byte[] record = writer.write(observation);
            sink.record(record, 0, record.length, line);
        }

        @Override
        public void unreadable(String reason, long line) throws IOException {
            sink.unreadable(reason, line);
        }
    }

    /** Tells the sink before a read that would wait. */
    private static final class Pausing extends FilterInputStream {
        private final Sink sink;

        Pausing(InputStream in, Sink sink) {
            super(in);
            this.sink = sink;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (in.available() == 0) {
                sink.pause();
            }
            return in.read(bytes, offset, length);
        }
    }
}
