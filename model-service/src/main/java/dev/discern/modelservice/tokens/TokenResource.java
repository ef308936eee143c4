package dev.discern.modelservice.tokens;

import dev.discern.engine.BadInputException;
import dev.discern.formats.topics.Records;
import dev.discern.formats.topics.Role;
import dev.discern.formats.topics.TokenGrant;
import dev.discern.formats.topics.Topics;
import dev.discern.modelservice.store.Keys;
import dev.discern.modelservice.store.Lock;
import dev.discern.modelservice.store.Outbox;
import dev.discern.modelservice.store.Page;
import dev.discern.modelservice.store.Paging;
import dev.discern.service.access.Tokens;
import dev.discern.service.http.JsonBodies;
import dev.discern.service.http.Problem;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/tokens")
public class TokenResource {
    private final Outbox outbox;
    private final Tokens published;

    TokenResource(Outbox outbox, Tokens published) {
        this.outbox = outbox;
        this.published = published;
    }

    public record NewToken(@Nullable String name, @Nullable Role role) {}

    /** Makes the topic agree with the database, which it may not after either was restored from a backup. */
    void reconcile(@Observes @Priority(Tokens.STARTED + 1) StartupEvent event) {
        Set<String> strays = new HashSet<>(published.hashes());
        QuarkusTransaction.requiringNew().run(() -> {
            Lock.DEFINITIONS.take();
            for (Token token : Token.<Token>listAll()) {
                strays.remove(token.hash);
                publish(token);
            }
            strays.forEach(hash -> outbox.add(Topics.TOKENS, hash, null));
        });
    }

    @POST
    @Consumes(MediaType.WILDCARD)
    @ResponseStatus(201)
    @Operation(summary = "Make a token; the answer is the only place where its secret appears")
    public Token.View create(NewToken wanted) {
        Role role = JsonBodies.required(wanted).role();
        if (role == null) {
            throw new BadInputException("\"role\" must be one of " + Records.write(Role.values()));
        }
        String secret = TokenGrant.newSecret();
        Token token = new Token();
        token.name = Keys.name("token", wanted.name());
        token.role = role;
        token.hash = TokenGrant.hash(secret);
        token.created = Instant.now();
        QuarkusTransaction.requiringNew().run(() -> {
            Lock.DEFINITIONS.take();
            if (Token.count("name", token.name) > 0) {
                throw Problem.conflict("there is a token \"" + token.name + "\" already");
            }
            token.persist();
            publish(token);
        });
        outbox.flush();
        return new Token.View(token.name, role, token.created, secret);
    }

    @GET
    @Transactional
    @Operation(summary = "List the tokens, by name")
    public Page<Token.View> list(@BeanParam Paging paging) {
        return paging.of(Token.<Token>find("order by name"), Token::view);
    }

    @GET
    @Path("{name}")
    @Transactional
    @Operation(summary = "A token's role and age")
    public Token.View token(@RestPath String name) {
        return Token.get(name).view();
    }

    @DELETE
    @Path("{name}")
    @Operation(summary = "Revoke a token: 204, or 202 if that has to wait for Kafka")
    public Response revoke(@RestPath String name) {
        QuarkusTransaction.requiringNew().run(() -> {
            Lock.DEFINITIONS.take();
            Token token = Token.get(name);
            token.delete();
            outbox.add(Topics.TOKENS, token.hash, null);
        });
        return (outbox.flush() ? Response.noContent() : Response.accepted()).build();
    }

    private void publish(Token token) {
        outbox.add(Topics.TOKENS, token.hash, published.grant(token.hash, token.name, token.role));
    }
}
