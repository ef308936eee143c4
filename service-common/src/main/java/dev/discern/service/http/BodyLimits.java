package dev.discern.service.http;

import dev.discern.service.DiscernConfig;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BoundedInputStream;

/** Refuses a body that is too large before it is read. Only uploads may be large. */
@Singleton
public class BodyLimits {
    public static final long ORDINARY_BYTES = 16 << 20;

    /** For a route that streams uploads: after sign-in and these limits, before Quarkus's one limit for all. */
    public static final int STREAMING_ROUTE_ORDER = -50;

    private static final int AFTER_SIGN_IN = 60;
    private static final long LINGER_MILLIS = 5_000;
    private static final Pattern UPLOAD =
            Pattern.compile("/api/(models(/[^/]+(/versions)?)?|files|jobs/[^/]+/attempts/[^/]+/(report|artefact))/?");

    void install(@Observes Filters filters, DiscernConfig config) {
        long uploadBytes = config.maxUpload().asLongValue();
        filters.register(
                request -> check(
                        request, UPLOAD.matcher(request.normalizedPath()).matches() ? uploadBytes : ORDINARY_BYTES),
                AFTER_SIGN_IN);
    }

    /** A stream that refuses to go past a limit, for content whose length is not known beforehand. */
    public static InputStream bounded(InputStream content, long limit) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(content)
                .setMaxCount(limit + 1)
                .setOnMaxCount((max, count) -> {
                    throw Problem.tooLarge(limit);
                })
                .get();
    }

    /**
     * Reads on for a while after a refusal. Many clients look for the answer only once they have sent all, and the
     * connection's next request would wait behind the rest.
     */
    static void discardRest(RoutingContext context) {
        HttpServerRequest request = context.request();
        if (!request.isEnded()) {
            request.handler(ignored -> {}).resume();
            context.vertx().setTimer(LINGER_MILLIS, timer -> {
                if (!request.isEnded()) {
                    request.connection().close();
                }
            });
        }
    }

    private static void check(RoutingContext request, long limit) {
        String length = request.request().getHeader("Content-Length");
        if (length != null && Long.parseLong(length) > limit) {
            Problem.tooLarge(limit).send(request);
            return;
        }

        request.response().putHeader("X-Content-Type-Options", "nosniff");
        request.next();
    }
}
