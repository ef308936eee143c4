package dev.discern.service.access;

import dev.discern.formats.topics.Records;
import dev.discern.formats.topics.Role;
import dev.discern.formats.topics.TokenGrant;
import dev.discern.formats.topics.Topics;
import dev.discern.service.DiscernConfig;
import dev.discern.service.http.Problem;
import dev.discern.service.kafka.CompactedTopic;
import dev.discern.service.kafka.KafkaSettings;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Default;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jspecify.annotations.Nullable;

/** The tokens that are valid now: the configured one, and those on the tokens topic. It needs no database. */
@Singleton
@Default
@Readiness
public class Tokens implements HealthCheck {
    /** The priority of the start-up observer that begins to follow the topic. */
    public static final int STARTED = 2500;

    private static final TokenGrant ADMIN = new TokenGrant(TokenGrant.FORMAT, "admin", Role.ADMIN, "");

    private final String adminToken;
    private final String adminHash;
    private final Map<String, TokenGrant> grants = new ConcurrentHashMap<>();
    private final Map<RoutingContext, String> openRequests = new ConcurrentHashMap<>();
    private final CompactedTopic topic;

    Tokens(DiscernConfig config, KafkaSettings kafka) {
        adminToken = config.token();
        adminHash = TokenGrant.hash(adminToken);
        topic = new CompactedTopic(kafka, Topics.TOKENS, this::update);
    }

    void start(@Observes @Priority(STARTED) StartupEvent event) {
        topic.start();
    }

    void stop(@Observes ShutdownEvent event) {
        topic.close();
    }

    /** What the secret grants, if anything. A request that it lets in is cut off if the token is revoked. */
    Uni<Optional<TokenGrant>> admit(String secret, RoutingContext request) {
        String hash = TokenGrant.hash(secret);
        if (hash.equals(adminHash)) {
            return Uni.createFrom().item(Optional.of(ADMIN));
        }
        if (grants.containsKey(hash) || !secret.startsWith(TokenGrant.PREFIX)) {
            return Uni.createFrom().item(open(hash, request));
        }
        // The token may have been made a moment ago.
        Context loop = request.vertx().getOrCreateContext();
        return Uni.createFrom()
                .completionStage(topic.catchUp())
                .emitOn(task -> loop.runOnContext(ignored -> task.run()))
                .map(current -> {
                    Optional<TokenGrant> grant = open(hash, request);
                    if (grant.isEmpty() && !current) {
                        throw Problem.unavailable("the token cannot be checked while Kafka is away");
                    }
                    return grant;
                });
    }

    /** The record that makes a token valid, once it is on the topic. */
    public TokenGrant grant(String hash, String name, Role role) {
        return TokenGrant.signed(hash, name, role, adminToken);
    }

    /** The hashes that the topic holds now, or as many as could be read in a few seconds. */
    public Set<String> hashes() {
        topic.catchUp().join();
        return Set.copyOf(grants.keySet());
    }

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("tokens").status(topic.isLoaded()).build();
    }

    private Optional<TokenGrant> open(String hash, RoutingContext request) {
        TokenGrant grant = grants.get(hash);
        if (grant != null && !request.response().closed()) {
            openRequests.put(request, hash);
            request.addEndHandler(ended -> openRequests.remove(request));
        }
        return Optional.ofNullable(grant);
    }

    private void update(String hash, @Nullable String value) {
        if (value != null) {
            TokenGrant grant = Records.read(value, TokenGrant.class, TokenGrant.FORMAT);
            if (grant.isGenuine(hash, adminToken)) {
                grants.put(hash, grant);
            }
            return;
        }
        grants.remove(hash);
        openRequests.forEach((request, used) -> {
            if (used.equals(hash)) {
                request.response().reset();
            }
        });
    }
}
