package dev.discern.modelservice.models;

import dev.discern.modelservice.monitors.Deployment;
import dev.discern.modelservice.store.Blobs;
import dev.discern.modelservice.store.Keys;
import dev.discern.modelservice.store.Page;
import dev.discern.modelservice.store.Paging;
import dev.discern.modelservice.store.Spool;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/api/models")
public class ModelResource {
    private final Models models;
    private final Spool spool;
    private final Blobs blobs;

    ModelResource(Models models, Spool spool, Blobs blobs) {
        this.models = models;
        this.spool = spool;
        this.blobs = blobs;
    }

    @Schema(name = "Model")
    public record View(String name, Instant created, ModelVersion.View latest) {}

    @GET
    @Transactional
    @Operation(summary = "List the models, by name")
    public Page<View> list(@BeanParam Paging paging) {
        return paging.of(StoredModel.<StoredModel>find("order by name"), ModelResource::view);
    }

    @GET
    @Path("{name}")
    @Transactional
    @Operation(summary = "A model, with its latest version")
    public View model(@RestPath String name) {
        return view(StoredModel.get(name));
    }

    @DELETE
    @Path("{name}")
    @Transactional
    @Operation(summary = "Delete a model with its versions, and their jobs and policies, unless a monitor uses one")
    public void delete(@RestPath String name) {
        Deployment.refuseIfAny("policy.model = ?1", name);
        StoredModel.get(name).delete();
        blobs.deleteUnused();
    }

    @POST
    @Path("{name}/versions")
    @Consumes(MediaType.WILDCARD)
    @Operation(
            summary = "Upload a version: the body is the file, CSV or JSON, gzipped or not",
            description = "201 for a new version. The latest version's own bytes give that version again, with 200.")
    public RestResponse<ModelVersion.View> upload(@RestPath String name, HttpHeaders headers, InputStream body)
            throws IOException {
        Keys.name("model", name);
        try (Spool.Upload file = spool.receive(headers, body)) {
            Optional<ModelVersion.View> same = QuarkusTransaction.requiringNew()
                    .call(() ->
                            ModelVersion.newestFirst(name).firstResultOptional().map(ModelVersion::view))
                    .filter(latest -> latest.digest().equals(file.digest()));
            if (same.isPresent()) {
                return RestResponse.ok(same.get());
            }
            try (Models.Checked checked = models.check(name, file)) {
                ModelVersion added =
                        QuarkusTransaction.requiringNew().call(() -> models.add(checked, blobs.store(file)));
                return RestResponse.status(RestResponse.Status.CREATED, added.view());
            }
        }
    }

    @GET
    @Path("{name}/versions")
    @Transactional
    @Operation(summary = "List a model's versions, newest first")
    public Page<ModelVersion.View> versions(@RestPath String name, @BeanParam Paging paging) {
        return paging.of(ModelVersion.newestFirst(StoredModel.get(name).name), ModelVersion::view);
    }

    @GET
    @Path("{name}/versions/{version}")
    @Transactional
    @Operation(summary = "A version's summary")
    public ModelVersion.View version(@RestPath String name, @RestPath int version) {
        return ModelVersion.get(name, version).view();
    }

    @GET
    @Path("{name}/versions/{version}/content")
    @Transactional
    @Operation(summary = "A version's file, as it was uploaded")
    public Response content(@RestPath String name, @RestPath int version) {
        return blobs.download(ModelVersion.get(name, version).content, name + "-" + version);
    }

    @GET
    @Path("{name}/versions/{version}/outline")
    @Transactional
    @Operation(summary = "A version's candidates, groups, states and edges, for drawing")
    public Response outline(@RestPath String name, @RestPath int version) {
        return blobs.json(ModelVersion.get(name, version).outline);
    }

    @DELETE
    @Path("{name}/versions/{version}")
    @Transactional
    @Operation(summary = "Delete a version with its jobs and policies, unless a monitor uses one")
    public void deleteVersion(@RestPath String name, @RestPath int version) {
        // Waits for an upload to this model, which would otherwise be deleted with a model that seems empty.
        StoredModel.findById(name, LockModeType.PESSIMISTIC_WRITE);
        ModelVersion found = ModelVersion.get(name, version);
        Deployment.refuseIfAny("policy.versionId = ?1", found.id);
        found.delete();
        if (ModelVersion.count("model", name) == 0) {
            StoredModel.deleteById(name);
        }
        blobs.deleteUnused();
    }

    private static View view(StoredModel model) {
        return new View(
                model.name, model.created, ModelVersion.get(model.name, null).view());
    }
}
