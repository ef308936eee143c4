package dev.discern.formats.log;

import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.engine.evaluation.Log;
import dev.discern.engine.evaluation.LogBuilder;
import dev.discern.engine.model.Names;
import dev.discern.engine.model.Position;
import dev.discern.engine.model.Site;
import dev.discern.engine.track.Observation;
import dev.discern.formats.Source;
import dev.discern.formats.events.Columns;
import dev.discern.formats.events.Field;
import dev.discern.formats.events.Layout;
import dev.discern.formats.events.ObservationFields;
import dev.discern.formats.events.ObservationParser;
import dev.discern.formats.events.ObservationRecords;
import dev.discern.formats.events.Times;
import dev.discern.formats.table.Table;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads one labelled log. A track's rows are ordered by seq, else by time, else as they stand in the file. */
public final class LogReader {
    private static final int TRACK = Field.TRACK.column();
    private static final int LABEL = Field.LABEL.column();
    private static final int SEQ = Field.SEQ.column();
    private static final int TIME = Field.TIME.column();
    private static final int ACTION = Field.ACTION.column();
    private static final int STATE = Field.STATE.column();
    private static final int X = Field.X.column();
    private static final int Y = Field.Y.column();
    private static final int END = Field.END.column();
    private static final int ROWS_BETWEEN_REPORTS = 1 << 18;

    private final Columns columns;
    private final Site site;
    private final Progress progress;
    private final LogBuilder builder = new LogBuilder();
    private final Log.Vocabulary names = builder.names();
    private final Repeating tracks = new Repeating(TRACK, builder.tracks());
    private final Repeating labels = new Repeating(LABEL, names.labels());
    private final Map<String, Position> positions = new TreeMap<>();
    /** What orders the rows: SEQ, TIME, or TRACK for nothing. The first row decides. */
    private @Nullable Field orderedBy;

    private boolean marksEnds;
    private long rows;

    public LogReader(Columns columns, Site site, Progress progress) {
        this.columns = columns;
        this.site = site;
        this.progress = progress;
    }

    public Log read(Source source) throws IOException {
        return source.read(this::read);
    }

    /** Where to draw the states that the log gave as points. */
    public Map<String, Position> positions() {
        return positions;
    }

    private Log read(InputStream in) throws IOException {
        Layout layout = Layout.of(in, columns, Layout.Form.TABLE);
        if (layout.form() == Layout.Form.TABLE) {
            Table table = Table.open(layout.content(), columns.forTable(Set.of(Field.TRACK, Field.LABEL)));
            ObservationRecords.requireStates(table);
            marksEnds = table.has(END);
            while (table.next()) {
                addRow(table);
            }
        } else {
            ObservationRecords.readJson(layout, new Records());
        }
        return builder.build(orderedBy == Field.SEQ, !marksEnds);
    }

    private void addRow(Table table) {
        int track = tracks.indexIn(table);
        try {
            boolean end = !table.isEmpty(END) && ObservationFields.end(table.text(END));
            int state = state(table, end);
            int action = table.isEmpty(ACTION) ? Log.NO_ACTION : table.name(ACTION, names.actions());
            long order = order(table.isEmpty(SEQ) ? Observation.NO_SEQ : ObservationFields.seq(table), time(table));
            builder.add(track, order, action, state, end);
        } catch (BadInputException e) {
            throw located(e, table.line());
        }
        if (!table.isEmpty(LABEL)) {
            builder.label(track, labels.indexIn(table), table.line());
        }
    }

    private static long time(Table table) {
        return table.isEmpty(SEQ) && !table.isEmpty(TIME) ? Times.parse(table.text(TIME)) : Observation.NO_TIME;
    }

    private int state(Table table, boolean end) {
        if (table.isEmpty(STATE) && (!table.isEmpty(X) || !table.isEmpty(Y) || (!end && !table.has(STATE)))) {
            return stateAt(new Position(table.number(X), table.number(Y)));
        }
        return end && table.isEmpty(STATE) ? LogBuilder.NO_STATE : table.name(STATE, names.states());
    }

    private int stateAt(Position point) {
        if (!site.isDefined()) {
            throw new BadInputException(
                    "the row gives x and y, but there is no grid and no zones to turn them into a state; learn takes --grid or --site");
        }
        String name = site.stateAt(point);
        if (name == null) {
            return Log.OFF_SITE;
        }
        int state = names.states().indexOf(name);
        if (state != Names.ABSENT) {
            return state;
        }
        positions.put(name, site.centreAround(point));
        return names.states().addChecked(name, "state", 0);
    }

    private long order(long seq, long time) {
        if (++rows % ROWS_BETWEEN_REPORTS == 0) {
            // The length of a gzipped or uploaded log is not known, so this only nears the end.
            progress.report("reading the log", rows / (rows + 1e7));
        }
        Field given = seq != Observation.NO_SEQ ? Field.SEQ : time != Observation.NO_TIME ? Field.TIME : Field.TRACK;
        orderedBy = orderedBy == null ? given : orderedBy;
        if (given != orderedBy) {
            String field = given == Field.SEQ || orderedBy == Field.SEQ ? "seq" : "time";
            throw new BadInputException("some rows have a " + field
                    + " and some have none, so their order is unclear; give it in all or in none");
        }
        return given == Field.SEQ ? seq : time;
    }

    private static BadInputException located(BadInputException e, long line) {
        return e.line().isPresent() ? e : BadInputException.atLine(line, String.valueOf(e.getMessage()));
    }

    /** A column of names that often repeats the row before, which is cheaper to check than to look up. */
    private static final class Repeating {
        private final int column;
        private final Names known;
        private final char[] last = new char[Names.MAX_LENGTH];
        private int length = -1;
        private int index;

        Repeating(int column, Names known) {
            this.column = column;
            this.known = known;
        }

        int indexIn(Table table) {
            int from = table.offset(column);
            if (length != table.length(column) || !Arrays.equals(last, 0, length, table.chars(), from, from + length)) {
                index = table.name(column, known);
                length = Math.min(table.length(column), last.length);
                System.arraycopy(table.chars(), from, last, 0, length);
            }
            return index;
        }
    }

    /** Takes the rows of a log in JSON. */
    private final class Records implements ObservationRecords.Sink {
        private final ObservationParser parser = new ObservationParser(columns);

        @Override
        public void record(byte[] bytes, int offset, int length, long line) {
            try {
                ObservationFields fields = parser.parseLogged(bytes, offset, length);
                Observation row = fields.toObservation();
                int track = builder.tracks().addChecked(row.track(), "track", line);
                int action =
                        row.action() == null ? Log.NO_ACTION : names.actions().addChecked(row.action(), "action", line);
                builder.add(track, order(row.seq(), row.time()), action, state(row), row.end());
                marksEnds |= fields.saysWhetherItEnds();
                String label = fields.label();
                if (label != null) {
                    builder.label(track, names.labels().addChecked(label, "label", line), line);
                }
            } catch (BadInputException e) {
                throw located(e, line);
            }
        }

        @Override
        public void unreadable(String reason, long line) {
            throw BadInputException.atLine(line, reason);
        }

        private int state(Observation row) {
            if (row.state() != null) {
                return names.states().addChecked(row.state(), "state", 0);
            }
            return row.position() == null ? LogBuilder.NO_STATE : stateAt(row.position());
        }
    }
}
