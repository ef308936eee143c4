package dev.discern.modelservice.models;

import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Names;
import dev.discern.modelservice.store.Blobs;
import dev.discern.modelservice.store.Page;
import dev.discern.modelservice.store.Paging;
import dev.discern.modelservice.store.Spool;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.UUID;
import org.apache.commons.io.IOUtils;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;

@Path("/api/files")
public class FileResource {
    private final Spool spool;
    private final Blobs blobs;

    FileResource(Spool spool, Blobs blobs) {
        this.spool = spool;
        this.blobs = blobs;
    }

    @POST
    @Consumes(MediaType.WILDCARD)
    @ResponseStatus(201)
    @Operation(summary = "Upload a log or another input of a job: the body is the file, gzipped or not")
    public UploadedFile.View upload(@RestQuery @DefaultValue("file") String name, HttpHeaders headers, InputStream body)
            throws IOException {
        if (name.length() > Names.MAX_LENGTH) {
            throw new BadInputException("the name is longer than " + Names.MAX_LENGTH + " characters");
        }
        try (Spool.Upload upload = spool.receive(headers, body)) {
            spool.read(upload, name, IOUtils::consume);
            return QuarkusTransaction.requiringNew().call(() -> {
                UploadedFile file = new UploadedFile();
                file.id = UUID.randomUUID();
                file.name = name;
                file.content = blobs.store(upload);
                file.created = Instant.now();
                file.persist();
                return file.view();
            });
        }
    }

    @GET
    @Transactional
    @Operation(summary = "List the files, newest first")
    public Page<UploadedFile.View> list(@BeanParam Paging paging) {
        return paging.of(UploadedFile.<UploadedFile>find("order by created desc"), UploadedFile::view);
    }

    @GET
    @Path("{id}")
    @Transactional
    @Operation(summary = "A file's name, size and digest")
    public UploadedFile.View file(@RestPath String id) {
        return UploadedFile.get(id).view();
    }

    @GET
    @Path("{id}/content")
    @Transactional
    @Operation(summary = "A file, as it was uploaded")
    public Response content(@RestPath String id) {
        UploadedFile file = UploadedFile.get(id);
        return blobs.download(file.content, file.name);
    }

    @DELETE
    @Path("{id}")
    @Transactional
    @Operation(summary = "Delete a file; a job that has yet to read it fails")
    public void delete(@RestPath String id) {
        UploadedFile.get(id).delete();
        blobs.deleteUnused();
    }
}
