package dev.discern.formats.events;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.discern.engine.BadInputException;
import dev.discern.formats.Json;
import dev.discern.formats.events.ObservationRecords.Sink;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Cuts JSON Lines, or a JSON array, into records. */
final class JsonRecords {
    private static final int BUFFER = 4 * ObservationParser.MAX_RECORD_BYTES;

    private JsonRecords() {}

    /** Passes over blank lines. A line beyond the limit is reported without being held in memory. */
    static void lines(InputStream in, Sink sink) throws IOException {
        byte[] buffer = new byte[BUFFER];
        int held = 0;
        long line = 1;
        boolean tooLong = false;
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer, held, BUFFER - held)) {
            int end = held + count;
            int start = 0;
            for (int at = newline(buffer, held, end); at < end; at = newline(buffer, start, end)) {
                emit(buffer, start, tooLong ? -1 : at, line++, sink);
                tooLong = false;
                start = at + 1;
            }
            tooLong |= end - start > ObservationParser.MAX_RECORD_BYTES;
            held = tooLong ? 0 : end - start;
            System.arraycopy(buffer, start, buffer, 0, held);
        }
        emit(buffer, 0, tooLong ? -1 : held, line, sink);
    }

    /** Reads one array or several. Broken JSON ends the reading, since the next record cannot be found. */
    static void array(InputStream in, Sink sink) throws IOException {
        JsonFactory factory = Json.factory();
        ByteArrayOutputStream record = new ByteArrayOutputStream();
        try (JsonParser json = factory.createParser(in)) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.END_ARRAY
                        || (token == JsonToken.START_ARRAY
                                && json.getParsingContext().getParent().inRoot())) {
                    continue;
                }
                long line = json.currentTokenLocation().getLineNr();
                record.reset();
                copyValue(json, factory.createGenerator(record), record, line);
                emit(record.toByteArray(), 0, record.size(), line, sink);
            }
        } catch (JsonProcessingException e) {
            throw Json.complaint(e);
        }
    }

    private static void copyValue(JsonParser json, JsonGenerator copy, ByteArrayOutputStream record, long line)
            throws IOException {
        try (copy) {
            do {
                if (json.hasToken(JsonToken.VALUE_NUMBER_FLOAT)) {
                    // As a name, 1.10 is not 1.1.
                    copy.writeNumber(json.getText());
                } else {
                    copy.copyCurrentEvent(json);
                }
                if (record.size() > ObservationParser.MAX_RECORD_BYTES) {
                    throw BadInputException.atLine(line, ObservationParser.TOO_LONG);
                }
            } while (!copy.getOutputContext().inRoot() && json.nextToken() != null);
        }
    }

    private static int newline(byte[] buffer, int from, int end) {
        int at = from;
        while (at < end && buffer[at] != '\n') {
            at++;
        }
        return at;
    }

    /** An end of -1 stands for a line that was too long to hold. */
    private static void emit(byte[] buffer, int start, int end, long line, Sink sink) throws IOException {
        if (end < 0 || end - start > ObservationParser.MAX_RECORD_BYTES) {
            sink.unreadable(ObservationParser.TOO_LONG, line);
            return;
        }
        int from = start;
        int to = end;
        while (from < to && isBlank(buffer[from])) {
            from++;
        }
        while (from < to && isBlank(buffer[to - 1])) {
            to--;
        }
        if (from < to) {
            sink.record(buffer, from, to - from, line);
        }
    }

    static boolean isBlank(byte b) {
        return b == ' ' || b == '\n' || b == '\t' || b == '\r';
    }
}
