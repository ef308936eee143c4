package dev.discern.service.http;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.discern.engine.BadInputException;
import dev.discern.formats.Json;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** Reads a record from a body as JSON whatever its content type, because {@code curl -d} calls everything a form. */
@Provider
@Consumes({MediaType.APPLICATION_JSON, MediaType.APPLICATION_FORM_URLENCODED, MediaType.WILDCARD})
public class JsonBodies implements MessageBodyReader<Record> {
    /** Answers follow the same conventions as files. */
    @jakarta.enterprise.inject.Produces
    @Singleton
    static ObjectMapper mapper() {
        return Json.mapper()
                .rebuild()
                .addModule(new JavaTimeModule())
                .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
                .build();
    }

    @Override
    public boolean isReadable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return type.isRecord();
    }

    @Override
    public Record readFrom(
            Class<Record> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, String> headers,
            InputStream body)
            throws IOException {
        JsonNode json = Json.mapper()
                .reader()
                .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .readTree(BodyLimits.bounded(body, BodyLimits.ORDINARY_BYTES));
        return Json.bind(required(json.isObject() ? json : null), type);
    }

    /** Quarkus passes null for a request without a body. */
    public static <T> T required(@Nullable T body) {
        if (body == null) {
            throw new BadInputException("the body must be a JSON object");
        }
        return body;
    }
}
