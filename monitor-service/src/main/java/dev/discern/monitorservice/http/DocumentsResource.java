package dev.discern.monitorservice.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.discern.formats.Json;
import dev.discern.service.DiscernConfig;
import io.quarkus.smallrye.openapi.runtime.OpenApiConstants;
import io.quarkus.smallrye.openapi.runtime.OpenApiDocumentService;
import io.smallrye.openapi.runtime.io.Format;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.io.IOException;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** One description of all that this address serves. */
@Path("/api/openapi.json")
@Tag(name = "Documents")
public class DocumentsResource {
    private final OpenApiDocumentService own;
    private final Relay relay;
    private final DiscernConfig config;

    DocumentsResource(OpenApiDocumentService own, Relay relay, DiscernConfig config) {
        this.own = own;
        this.relay = relay;
        this.config = config;
    }

    @GET
    @Operation(summary = "The OpenAPI document of the monitor service and the model service together")
    @APIResponse(responseCode = "200", content = @Content(schema = @Schema(implementation = Object.class)))
    public JsonNode openApi() throws IOException {
        ObjectNode merged = (ObjectNode)
                Json.mapper().readTree(own.getDocument(OpenApiConstants.DEFAULT_DOCUMENT_NAME, Format.JSON));
        JsonNode other = relay.ask("GET", config.modelServiceUrl().resolve("/q/openapi?format=json"));
        for (String part : List.of("/paths", "/components/schemas")) {
            other.at(part)
                    .properties()
                    .forEach(item -> merged.withObject(part).putIfAbsent(item.getKey(), item.getValue()));
        }
        merged.remove(List.of("servers", "tags"));
        return merged;
    }
}
