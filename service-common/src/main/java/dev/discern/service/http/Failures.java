package dev.discern.service.http;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.discern.engine.BadInputException;
import dev.discern.formats.Json;
import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.vertx.http.runtime.RouteConstants;
import io.vertx.core.http.HttpClosedException;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.nio.channels.ClosedChannelException;
import java.sql.SQLException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns every failure, in a resource or in a plain route, into a {@link Problem}. */
@Singleton
public class Failures {
    private static final Logger LOG = Logger.getLogger(Failures.class);

    void install(@Observes Router router) {
        router.route()
                .order(RouteConstants.ROUTE_ORDER_BEFORE_DEFAULT)
                .failureHandler(request -> problem(request).send(request));
        router.errorHandler(404, request -> ofStatus(404).send(request));
        router.errorHandler(400, request -> ofStatus(400).send(request));
    }

    @ServerExceptionMapper({Throwable.class, WebApplicationException.class, MismatchedInputException.class})
    public Response answer(Throwable failure, RoutingContext request) {
        request.vertx().runOnContext(onEventLoop -> BodyLimits.discardRest(request));
        return problem(failure).toResponse();
    }

    private static Problem problem(RoutingContext request) {
        return request.failure() == null ? ofStatus(request.statusCode()) : problem(request.failure());
    }

    private static Problem problem(Throwable failure) {
        for (Throwable cause : ExceptionUtils.getThrowableList(failure)) {
            if (cause instanceof Problem problem) {
                return problem;
            }
            if (cause instanceof BadInputException fault) {
                return Problem.of(fault);
            }
            if (cause instanceof JsonProcessingException json) {
                return Problem.of(Json.complaint(json));
            }
            if (cause instanceof SQLException sql) {
                return ofDatabase(sql);
            }
            if (cause instanceof HttpClosedException || cause instanceof ClosedChannelException) {
                return Problem.of(400, "the client has gone away");
            }
            if (cause instanceof AuthenticationFailedException) {
                return ofStatus(401);
            }
            if (cause instanceof NumberFormatException && failure instanceof WebApplicationException) {
                return Problem.of(400, "a parameter is not a number: " + cause.getMessage());
            }
        }
        if (failure instanceof WebApplicationException known) {
            return ofStatus(known.getResponse().getStatus());
        }
        LOG.error("A request failed", failure);
        return ofStatus(500);
    }

    private static Problem ofDatabase(SQLException failure) {
        String stateClass = requireNonNullElse(failure.getSQLState(), "08").substring(0, 2);
        return switch (stateClass) {
            case "22" -> Problem.of(400, "a value holds a character or a number that cannot be stored");
            case "23", "40" -> Problem.conflict("another request changed the same thing meanwhile; try again");
            default -> {
                LOG.warnf("The database failed: %s", failure.getMessage());
                yield Problem.unavailable("the database is not available");
            }
        };
    }

    private static Problem ofStatus(int status) {
        return Problem.of(
                status,
                switch (status) {
                    case 401 -> "the token is not valid";
                    case 404 -> "there is nothing at this address";
                    case 405 -> "this address does not take this method";
                    case 406 -> "this address cannot answer in a type that the Accept header allows";
                    case 413 -> "the body is too large";
                    case 415 -> "this address does not take this content type";
                    default -> status < 500 ? "the request is malformed" : "the service failed; its log has the cause";
                });
    }
}
