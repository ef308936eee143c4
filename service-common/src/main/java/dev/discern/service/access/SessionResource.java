package dev.discern.service.access;

import io.quarkus.security.identity.SecurityIdentity;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Lets a client check its token. */
@Path(SessionResource.PATH)
public class SessionResource {
    static final String PATH = "/api/session";

    private final SecurityIdentity caller;

    SessionResource(SecurityIdentity caller) {
        this.caller = caller;
    }

    public record Session(String name, Set<String> roles) {}

    @GET
    @Operation(summary = "The name and roles of the token that was sent")
    public Session session() {
        return new Session(caller.getPrincipal().getName(), caller.getRoles());
    }
}
