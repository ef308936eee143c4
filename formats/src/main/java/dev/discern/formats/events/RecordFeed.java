package dev.discern.formats.events;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Gives one parser record after record, since making a parser takes half as long as reading an observation. */
final class RecordFeed extends ByteArrayInputStream {
    /** A parser keeps every field name that it meets, so it is replaced after this many bytes. */
    private static final int LIFETIME = 1 << 20;

    private static final byte[] NOTHING = new byte[0];
    private static final OutputStream NOWHERE = OutputStream.nullOutputStream();

    private final JsonFactory factory;
    private @Nullable JsonParser idle;
    private boolean plain;
    private int age;

    RecordFeed(JsonFactory factory) {
        super(NOTHING);
        this.factory = factory;
    }

    /** A parser that stands before the record. It is used again only if {@link #finish} finds it at the end. */
    JsonParser begin(byte[] bytes, int offset, int length) throws IOException {
        buf = bytes;
        pos = offset;
        count = offset + length;
        // Only a new parser looks for another encoding than UTF-8.
        plain = length > 1 && bytes[offset] == '{' && bytes[offset + 1] != 0;
        while (plain && JsonRecords.isBlank(bytes[count - 1])) {
            count--;
        }
        JsonParser json = idle;
        idle = null;
        age += length;
        if (json == null || !plain || age > LIFETIME) {
            age = 0;
            return factory.createParser(this);
        }
        return json;
    }

    /** Whether nothing follows the object that the parser has just read. */
    boolean finish(JsonParser json) throws IOException {
        if (!plain) {
            try (json) {
                return json.nextToken() == null;
            }
        }
        idle = pos == count && json.releaseBuffered(NOWHERE) == 0 ? json : null;
        return idle != null;
    }

    /** Lets go of the caller's array, which may be a whole request. */
    void release() {
        buf = NOTHING;
    }
}
