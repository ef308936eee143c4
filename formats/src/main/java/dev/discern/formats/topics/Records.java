package dev.discern.formats.topics;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.BadInputException;
import dev.discern.formats.Json;

/** Reads and writes the records that the services exchange, each of which states its {@code format}. */
public final class Records {
    private Records() {}

    public static String write(Object record) {
        return Json.mapper().valueToTree(record).toString();
    }

    /** Reads a record whose format is at most {@code known}. Fields may be added within a format, so they are let by. */
    public static <T> T read(String json, Class<T> type, int known) {
        try {
            JsonNode tree = Json.mapper().readTree(json);
            int format = tree.path("format").asInt();
            if (format < 1) {
                throw new BadInputException("the record does not state its format");
            }
            if (format > known) {
                throw new BadInputException("the record has format " + format + ", but this version of Discern reads"
                        + " only up to " + known + "; upgrade it");
            }
            return Json.mapper()
                    .reader()
                    .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .treeToValue(tree, type);
        } catch (JsonProcessingException e) {
            throw Json.complaint(e);
        }
    }
}
