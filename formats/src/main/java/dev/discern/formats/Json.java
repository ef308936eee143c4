package dev.discern.formats;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.discern.engine.BadInputException;
import java.util.Collection;
import java.util.stream.Collectors;

/** JSON with Discern's limits, and complaints in the user's terms. */
public final class Json {
    private static final int MAX_NESTING = 32;

    private Json() {}

    /** A factory for streaming, which loads none of data binding. */
    public static JsonFactory factory() {
        return JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(MAX_NESTING)
                        .build())
                .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
    }

    public static JsonMapper mapper() {
        return Mapping.MAPPER;
    }

    /** Reads what a user wrote as a record. */
    public static <T> T bind(JsonNode json, Class<T> type) {
        try {
            return mapper().treeToValue(json, type);
        } catch (JsonProcessingException e) {
            throw complaint(e);
        }
    }

    /** Words a parser's or binder's failure without the names of Java classes. */
    public static BadInputException complaint(JsonProcessingException e) {
        long line = e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNr());
        if (e.getCause() instanceof BadInputException cause) {
            return cause;
        }
        if (e instanceof UnrecognizedPropertyException unknown) {
            String known = unknown.getKnownPropertyIds().stream()
                    .map(Object::toString)
                    .sorted()
                    .collect(Collectors.joining(", "));
            return BadInputException.atLine(line, "unknown field \"" + path(unknown) + "\"; known here: " + known);
        }
        if (e instanceof MismatchedInputException mismatch) {
            String field = mismatch.getPath().isEmpty() ? "the value" : "\"" + path(mismatch) + "\"";
            return BadInputException.atLine(line, field + " must be " + expected(mismatch));
        }
        String cause = e.getOriginalMessage()
                .replaceAll("(?s) ?\\((start marker|for \\w+ starting) at .*|, from `.*`|: enable `.*", "");
        return BadInputException.atLine(line, "not valid JSON: " + cause);
    }

    private static String path(JsonMappingException e) {
        return e.getPath().stream()
                .map(step -> step.getFieldName() == null ? Integer.toString(step.getIndex()) : step.getFieldName())
                .collect(Collectors.joining("."));
    }

    private static String expected(MismatchedInputException e) {
        Class<?> type = e.getTargetType();
        if (type == null) {
            return "given a value";
        }
        if (type.isEnum()) {
            return "one of " + mapper().valueToTree(type.getEnumConstants());
        }
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return "a list";
        }
        return switch (type.getSimpleName()) {
            case "String" -> "text";
            case "boolean", "Boolean" -> "true or false";
            case "int", "Integer", "long", "Long" -> "a whole number";
            case "double", "Double" -> "a number";
            default -> "an object";
        };
    }

    /** Holds the mapper apart, so that commands that only stream do not pay for it. */
    private static final class Mapping {
        static final JsonMapper MAPPER = JsonMapper.builder(factory())
                .defaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
                .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
                .enable(com.fasterxml.jackson.databind.cfg.EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .build();

        private Mapping() {}
    }
}
