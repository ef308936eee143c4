package dev.discern.modelservice.policies;

import dev.discern.formats.outline.Outline;
import dev.discern.formats.policy.PolicyFile;
import dev.discern.modelservice.jobs.Job;
import dev.discern.modelservice.monitors.Deployment;
import dev.discern.modelservice.store.Blob;
import dev.discern.modelservice.store.Blobs;
import dev.discern.modelservice.store.Page;
import dev.discern.modelservice.store.Paging;
import dev.discern.modelservice.store.Spool;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/policies")
public class PolicyResource {
    private final Blobs blobs;
    private final Spool spool;

    /** Kept because a large policy takes seconds to read, and every open dashboard asks for the same one. */
    private volatile @Nullable Outlined last;

    private record Outlined(String digest, Outline outline) {}

    PolicyResource(Blobs blobs, Spool spool) {
        this.blobs = blobs;
        this.spool = spool;
    }

    @GET
    @Transactional
    @Operation(summary = "List the policies, or one model's, newest first")
    public Page<StoredPolicy.View> list(@RestQuery @Nullable String model, @BeanParam Paging paging) {
        return paging.of(
                model == null
                        ? StoredPolicy.<StoredPolicy>find("order by created desc")
                        : StoredPolicy.<StoredPolicy>find("model = ?1 order by created desc", model),
                StoredPolicy::view);
    }

    @GET
    @Path("{id}")
    @Transactional
    @Operation(summary = "A policy's origin, and whether it makes detection certain")
    public StoredPolicy.View policy(@RestPath String id) {
        return StoredPolicy.get(id).view();
    }

    @GET
    @Path("{id}/artefact")
    @Transactional
    @Operation(summary = "The policy file, which the offline commands also take")
    public Response artefact(@RestPath String id) {
        return blobs.download(StoredPolicy.get(id).content, id + ".policy", PolicyFile.MEDIA_TYPE);
    }

    @GET
    @Path("{id}/report")
    @Transactional
    @Operation(summary = "Why the model is detectable, or why not")
    public Response report(@RestPath String id) {
        return blobs.json(StoredPolicy.get(id).report);
    }

    @GET
    @Path("{id}/outline")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "The outline of the policy's model, with what the policy advises in each state")
    public Outline outline(@RestPath String id) throws IOException {
        Blob content = QuarkusTransaction.requiringNew().call(() -> StoredPolicy.get(id).content);
        Outlined known = last;
        if (known == null || !known.digest().equals(content.digest)) {
            try (Spool.Upload file = spool.write(out -> blobs.copy(content, out))) {
                known = new Outlined(content.digest, spool.read(file, id, in -> Outline.of(PolicyFile.read(in))));
            }
            last = known;
        }
        return known.outline();
    }

    @DELETE
    @Path("{id}")
    @Transactional
    @Operation(summary = "Delete a policy with its job, unless some revision of a monitor uses it")
    public void delete(@RestPath String id) {
        StoredPolicy policy = StoredPolicy.get(id);
        Deployment.refuseIfAny("policy = ?1", policy);
        Job.deleteById(policy.id);
        policy.delete();
        blobs.deleteUnused();
    }
}
