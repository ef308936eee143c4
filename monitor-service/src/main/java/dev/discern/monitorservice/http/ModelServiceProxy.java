package dev.discern.monitorservice.http;

import dev.discern.service.DiscernConfig;
import dev.discern.service.http.BodyLimits;
import dev.discern.service.http.Problem;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.PoolOptions;
import io.vertx.ext.web.Router;
import io.vertx.httpproxy.Body;
import io.vertx.httpproxy.HttpProxy;
import io.vertx.httpproxy.ProxyContext;
import io.vertx.httpproxy.ProxyInterceptor;
import io.vertx.httpproxy.ProxyOptions;
import io.vertx.httpproxy.ProxyResponse;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.net.URI;
import java.util.regex.Pattern;

/** Streams every API request that this service does not answer on to the model service, with the caller's token. */
@Singleton
class ModelServiceProxy implements ProxyInterceptor {
    private static final Pattern OWN = Pattern.compile("/api/(observations|rejected|session|openapi\\.json"
            + "|monitors/[^/]+/(status|detections|steps|tracks|simulation))(/.*)?");
    private static final int CONNECTIONS = 64;

    void install(@Observes Router router, Vertx vertx, DiscernConfig config) {
        URI origin = config.modelServiceUrl();
        boolean tls = "https".equals(origin.getScheme());
        HttpClientOptions options = new HttpClientOptions()
                .setSsl(tls)
                .setConnectTimeout(3_000)
                .setIdleTimeout(600)
                .setKeepAliveTimeout(20);
        HttpProxy proxy = HttpProxy.reverseProxy(
                        new ProxyOptions().setSupportWebSocket(false),
                        vertx.createHttpClient(options, new PoolOptions().setHttp1MaxSize(CONNECTIONS)))
                .origin(origin.getPort() >= 0 ? origin.getPort() : (tls ? 443 : 80), origin.getHost())
                .addInterceptor(this);
        router.route("/api/*").order(BodyLimits.STREAMING_ROUTE_ORDER).handler(request -> {
            if (OWN.matcher(request.normalizedPath()).matches()) {
                request.next();
            } else {
                // The model service sets this header too.
                request.response().headers().remove("X-Content-Type-Options");
                proxy.handle(request.request().pause());
            }
        });
    }

    @Override
    public Future<ProxyResponse> handleProxyRequest(ProxyContext context) {
        // This server has already told the client to go on.
        context.request().headers().remove("Expect");
        return context.sendRequest().otherwise(failure -> unavailable(context));
    }

    private static ProxyResponse unavailable(ProxyContext context) {
        Response problem = Problem.unavailable("the model service does not answer; monitoring goes on")
                .toResponse();
        ProxyResponse response = context.request().release().response();
        problem.getStringHeaders().forEach((name, values) -> response.putHeader(name, values.get(0)));
        return response.setStatusCode(problem.getStatus())
                .setBody(Body.body(Buffer.buffer((byte[]) problem.getEntity())));
    }
}
