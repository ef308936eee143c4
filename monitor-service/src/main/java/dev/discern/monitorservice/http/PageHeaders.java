package dev.discern.monitorservice.http;

import io.quarkus.vertx.http.runtime.filters.Filters;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Lets a page from this address run, load and call only what this address serves. */
@Singleton
class PageHeaders {
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
                    + " font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    private static final int BEFORE_SIGN_IN = 400;

    void install(@Observes Filters filters) {
        filters.register(
                request -> {
                    if (!request.normalizedPath().startsWith("/api/")) {
                        request.response()
                                .putHeader("Content-Security-Policy", POLICY)
                                .putHeader("Referrer-Policy", "no-referrer")
                                .putHeader("Cache-Control", "no-cache");
                    }
                    request.next();
                },
                BEFORE_SIGN_IN);
    }
}
