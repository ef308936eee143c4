package dev.discern.service.access;

import dev.discern.formats.topics.TokenGrant;
import dev.discern.service.http.Problem;
import io.quarkus.security.identity.IdentityProviderManager;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.security.runtime.QuarkusPrincipal;
import io.quarkus.security.runtime.QuarkusSecurityIdentity;
import io.quarkus.vertx.http.runtime.security.ChallengeData;
import io.quarkus.vertx.http.runtime.security.HttpAuthenticationMechanism;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;

/** Signs in the bearer of one of Discern's tokens. Any other token is left to OIDC, where that is on. */
@Singleton
class BearerTokens implements HttpAuthenticationMechanism {
    private static final String SCHEME = "Bearer ";
    private static final int BEFORE_OIDC = 2000;

    private final Tokens tokens;

    BearerTokens(Tokens tokens) {
        this.tokens = tokens;
    }

    @Override
    public Uni<SecurityIdentity> authenticate(RoutingContext request, IdentityProviderManager providers) {
        String header = request.request().getHeader("Authorization");
        if (header == null || !header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            return Uni.createFrom().nullItem();
        }
        return tokens.admit(header.substring(SCHEME.length()).strip(), request)
                .map(grant -> grant.map(BearerTokens::identity).orElse(null));
    }

    @Override
    public Uni<ChallengeData> getChallenge(RoutingContext request) {
        return Uni.createFrom().item(new ChallengeData(401, "WWW-Authenticate", "Bearer"));
    }

    @Override
    public Uni<Boolean> sendChallenge(RoutingContext request) {
        request.response().putHeader("WWW-Authenticate", "Bearer");
        Problem.of(401, "send a valid token, as the header \"Authorization: Bearer TOKEN\"")
                .send(request);
        return Uni.createFrom().item(true);
    }

    @Override
    public int getPriority() {
        return BEFORE_OIDC;
    }

    private static SecurityIdentity identity(TokenGrant grant) {
        return QuarkusSecurityIdentity.builder()
                .setPrincipal(new QuarkusPrincipal(grant.name()))
                .addRole(grant.role().label())
                .build();
    }
}
