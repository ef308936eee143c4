package dev.discern.monitorservice.tracks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.discern.formats.Json;
import java.time.Instant;
import java.util.Arrays;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A record that cannot be used, as the rejected topic holds it: whole, in several parts if one message cannot take it. */
record Rejection(Sent sent, @Nullable String monitor, String reason, String id, long millis) {
    /** Of the key and of the value. Escaping doubles each at most, which stays within the producer's 8 MiB. */
    private static final int PART_BYTES = 3 << 19;

    private static final int LONGEST_REASON = 1_000;

    Rejection(Sent sent, @Nullable String monitor, String reason, long millis) {
        this(sent, monitor, reason, UUID.randomUUID().toString(), millis);
    }

    int parts() {
        int longest =
                Math.max(sent.key() == null ? 0 : sent.key().length, sent.value() == null ? 0 : sent.value().length);
        return Math.max(0, longest - 1) / PART_BYTES + 1;
    }

    /** A part, counted from 0. */
    byte[] json(int part) {
        ObjectNode json = Json.mapper()
                .createObjectNode()
                .put("id", id)
                .put("time", Instant.ofEpochMilli(millis).toString())
                .put("monitor", monitor)
                .put("reason", reason.substring(0, Math.min(reason.length(), LONGEST_REASON)));
        if (parts() > 1) {
            json.put("part", part + 1).put("parts", parts());
        }
        put(json, "key", sent.key(), part);
        put(json, "record", sent.value(), part);
        return json.toString().getBytes(UTF_8);
    }

    private static void put(ObjectNode json, String field, byte @Nullable [] whole, int part) {
        if (whole == null) {
            json.putNull(field);
            return;
        }
        int from = Math.min(whole.length, part * PART_BYTES);
        byte[] bytes = Arrays.copyOfRange(whole, from, Math.min(whole.length, from + PART_BYTES));
        String text = new String(bytes, UTF_8);
        if (Arrays.equals(text.getBytes(UTF_8), bytes) && text.chars().allMatch(Rejection::isPlain)) {
            json.put(field, text);
        } else {
            json.put(field + "Base64", bytes);
        }
    }

    private static boolean isPlain(int character) {
        return character >= ' ' || character == '\n' || character == '\r' || character == '\t';
    }
}
