package dev.discern.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.discern.engine.BadInputException;
import dev.discern.formats.Json;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.Response;
import org.apache.commons.io.FileUtils;

/** An RFC 9457 error. Throw it from a resource, or hand it to a Vert.x route's {@code fail}. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final String MEDIA_TYPE = "application/problem+json";
    private static final String RETRY_SECONDS = "1";

    private final int status;
    private final ObjectNode body = Json.mapper().createObjectNode();

    private Problem(int status, String detail) {
        super(detail, null, false, false);
        this.status = status;
        body.put("type", "about:blank")
                .put("title", HttpResponseStatus.valueOf(status).reasonPhrase())
                .put("status", status)
                .put("detail", detail);
    }

    /** A 429 or a 503 carries Retry-After. */
    public static Problem of(int status, String detail) {
        return new Problem(status, detail);
    }

    public static Problem of(BadInputException fault) {
        Problem problem = of(400, String.valueOf(fault.getMessage()));
        fault.line().ifPresent(line -> problem.body.put("line", line));
        return problem;
    }

    public static Problem notFound(String kind, Object name) {
        return of(404, "there is no " + kind + " \"" + name + "\"");
    }

    public static Problem conflict(String detail) {
        return of(409, detail);
    }

    public static Problem tooLarge(long limit) {
        return of(
                413,
                "the body, as sent or unpacked, is larger than the limit of "
                        + FileUtils.byteCountToDisplaySize(limit));
    }

    public static Problem unavailable(String detail) {
        return of(503, detail);
    }

    public Response toResponse() {
        return Response.status(status)
                .type(MEDIA_TYPE)
                .header("Retry-After", isTemporary() ? RETRY_SECONDS : null)
                .entity(body.toString().getBytes(UTF_8))
                .build();
    }

    /** Answers a request, or cuts it off if an answer has begun, so that a part is never taken for the whole. */
    public void send(RoutingContext request) {
        HttpServerResponse response = request.response();
        if (response.ended() || response.closed()) {
            return;
        }
        if (response.headWritten()) {
            response.reset();
            return;
        }
        if (isTemporary()) {
            response.putHeader("Retry-After", RETRY_SECONDS);
        }
        response.headers().remove("Content-Length");
        response.setStatusCode(status).putHeader("Content-Type", MEDIA_TYPE).end(body.toString());
        BodyLimits.discardRest(request);
    }

    private boolean isTemporary() {
        return status == 429 || status == 503;
    }
}
