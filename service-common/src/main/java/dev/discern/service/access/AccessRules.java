package dev.discern.service.access;

import dev.discern.formats.topics.Role;
import dev.discern.service.http.Problem;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.vertx.http.runtime.security.HttpSecurityPolicy;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The role that each request needs. What is not listed needs admin, so a new route starts out closed. */
@Singleton
class AccessRules implements HttpSecurityPolicy {
    private static final Pattern HEALTH = Pattern.compile("/q/health(/live|/ready|/started)?/?");
    private static final Pattern STATIC_PAGE = Pattern.compile("/(?!api|q/|q$)[\\w./@-]*");
    private static final Pattern READABLE = Pattern.compile("/(q/(metrics|openapi)|api/(?!tokens)[a-z]+)([/.][^;]*)?");

    @Override
    public Uni<CheckResult> checkPermission(
            RoutingContext request, Uni<SecurityIdentity> identity, AuthorizationRequestContext context) {
        Set<Role> allowed = allowed(request.request().method().name(), request.normalizedPath());
        if (allowed.isEmpty()) {
            return CheckResult.permit();
        }
        return identity.map(caller -> {
            if (caller.isAnonymous()) {
                return CheckResult.DENY;
            }
            if (allowed.stream().noneMatch(role -> caller.hasRole(role.label()))) {
                throw Problem.of(403, "this needs a token with the role " + describe(allowed));
            }
            return CheckResult.PERMIT;
        });
    }

    /** The roles of which a caller needs one; none for a request that is open to all. */
    static Set<Role> allowed(String method, String path) {
        if (method.equals("GET") || method.equals("HEAD")) {
            if (HEALTH.matcher(path).matches() || STATIC_PAGE.matcher(path).matches()) {
                return Set.of();
            }
            if (path.equals(SessionResource.PATH)) {
                return Set.of(Role.values());
            }
            if (READABLE.matcher(path).matches()) {
                return Set.of(Role.READ, Role.ADMIN);
            }
        }
        if (method.equals("POST") && path.equals("/api/observations")) {
            return Set.of(Role.INGEST, Role.ADMIN);
        }
        return Set.of(Role.ADMIN);
    }

    static String describe(Set<Role> roles) {
        return roles.stream().sorted().map(Role::label).collect(Collectors.joining(" or "));
    }
}
