package dev.discern.modelservice.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.Json;
import jakarta.persistence.AttributeConverter;
import jakarta.persistence.Converter;

/** Keeps JSON as text, since jsonb would reorder the members, and their order can matter. */
@Converter(autoApply = true)
public class JsonColumn implements AttributeConverter<JsonNode, String> {
    @Override
    public String convertToDatabaseColumn(JsonNode json) {
        return json.toString();
    }

    @Override
    public JsonNode convertToEntityAttribute(String text) {
        try {
            return Json.mapper().readTree(text);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("the database holds damaged JSON", e);
        }
    }
}
