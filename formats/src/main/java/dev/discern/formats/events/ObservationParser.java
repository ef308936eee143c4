package dev.discern.formats.events;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.discern.engine.BadInputException;
import dev.discern.engine.track.Observation;
import dev.discern.formats.Json;
import java.io.IOException;

/** Reads one observation from JSON. Fields that it does not know are passed over. Safe to share between threads. */
public final class ObservationParser {
    public static final int MAX_RECORD_BYTES = 64 << 10;

    static final String TOO_LONG = "the record is longer than the limit of 64 KiB";

    private static final JsonFactory FACTORY = Json.factory();
    private static final ThreadLocal<RecordFeed> FEEDS = ThreadLocal.withInitial(() -> new RecordFeed(FACTORY));

    private final Columns columns;

    public ObservationParser() {
        this(Columns.USUAL);
    }

    public ObservationParser(Columns columns) {
        this.columns = columns;
    }

    /** Reads a record, or throws {@link BadInputException} with the reason why it cannot be used. */
    public Observation parse(byte[] bytes, int offset, int length) {
        return fields(bytes, offset, length, false).toObservation();
    }

    /** Reads a record of a log, which has a label too. */
    public ObservationFields parseLogged(byte[] bytes, int offset, int length) {
        return fields(bytes, offset, length, true);
    }

    private ObservationFields fields(byte[] bytes, int offset, int length, boolean labelled) {
        if (length > MAX_RECORD_BYTES) {
            throw new BadInputException(TOO_LONG);
        }
        RecordFeed feed = FEEDS.get();
        try {
            JsonParser json = feed.begin(bytes, offset, length);
            json.nextToken();
            ObservationFields fields = new ObservationFields();
            read(json, fields, labelled);
            if (!feed.finish(json)) {
                throw new BadInputException("there is more after the observation; a record holds just one");
            }
            return fields;
        } catch (JsonProcessingException e) {
            e.clearLocation();
            throw Json.complaint(e);
        } catch (IOException e) {
            throw new BadInputException("not valid JSON: the record is not UTF-8 text");
        } finally {
            feed.release();
        }
    }

    private void read(JsonParser json, ObservationFields fields, boolean labelled) throws IOException {
        if (json.currentToken() != JsonToken.START_OBJECT) {
            throw new BadInputException("an observation must be a JSON object");
        }
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            JsonToken value = json.nextToken();
            Field field = columns.field(name);
            if (field == null || (field == Field.LABEL && !labelled)) {
                json.skipChildren();
            } else if (value.isStructStart()) {
                throw new BadInputException("\"" + name + "\" must be a single value, not a list or an object");
            } else if (value == JsonToken.VALUE_NUMBER_INT
                    && (field == Field.SEQ || field == Field.TIME)
                    && json.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
                fields.setWhole(field, json.getLongValue());
            } else if (value != JsonToken.VALUE_NULL) {
                fields.set(field, json.getText());
            }
        }
    }
}
