package dev.discern.modelservice.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.discern.service.http.Problem;
import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.UUID;
import javax.sql.DataSource;
import org.hibernate.Session;

/** Streams bytes into the database and out of it. */
@Singleton
public class Blobs {
    private static final int CHUNK_BYTES = 1 << 20;

    private final EntityManager entities;
    private final DataSource database;

    Blobs(EntityManager entities, DataSource database) {
        this.entities = entities;
        this.database = database;
    }

    /** Stores a file in the current transaction, which must also store what refers to it. */
    public Blob store(Spool.Upload upload) {
        Blob blob = new Blob();
        blob.id = UUID.randomUUID();
        blob.size = upload.size();
        blob.digest = upload.digest();
        blob.persistAndFlush();
        entities.unwrap(Session.class).doWork(connection -> insertChunks(connection, blob.id, upload.file()));
        return blob;
    }

    /** Deletes, in the current transaction, the bytes that nothing refers to any more. */
    public void deleteUnused() {
        entities.flush();
        entities.createNativeQuery("""
                delete from blob where id in (
                    select id from blob
                    except select unnest(array[content_id, outline_id]) from model_version
                    except select content_id from uploaded_file
                    except select unnest(array[report_id, artefact_id]) from job
                    except select unnest(array[content_id, report_id]) from policy)
                """).executeUpdate();
    }

    /** Holds no connection between chunks, so that slow readers cannot use up the pool. */
    public void copy(Blob blob, OutputStream out) throws IOException {
        for (int number = 0; (long) number * CHUNK_BYTES < blob.size; number++) {
            out.write(chunk(blob.id, number));
        }
    }

    public Response json(Blob blob) {
        return response(blob).type(MediaType.APPLICATION_JSON).build();
    }

    /** An attachment, so that a browser never shows a user's file as a page of this site. */
    public Response download(Blob blob, String fileName, String mediaType) {
        String encoded = URLEncoder.encode(fileName, UTF_8).replace("+", "%20");
        return response(blob)
                .type(mediaType)
                .header("Content-Disposition", "attachment; filename*=UTF-8''" + encoded)
                .build();
    }

    public Response download(Blob blob, String fileName) {
        return download(blob, fileName, MediaType.APPLICATION_OCTET_STREAM);
    }

    private Response.ResponseBuilder response(Blob blob) {
        StreamingOutput body = out -> copy(blob, out);
        return Response.ok(body).header("Content-Length", blob.size).tag(blob.digest);
    }

    private byte[] chunk(UUID blob, int number) throws IOException {
        try (Connection connection = database.getConnection();
                PreparedStatement select =
                        connection.prepareStatement("select bytes from chunk where blob_id = ? and number = ?")) {
            select.setObject(1, blob);
            select.setInt(2, number);
            try (ResultSet row = select.executeQuery()) {
                if (!row.next()) {
                    throw Problem.of(404, "the file has just been deleted");
                }
                return row.getBytes(1);
            }
        } catch (SQLException e) {
            throw new IOException(e);
        }
    }

    private static void insertChunks(Connection connection, UUID blob, Path file) throws SQLException {
        try (InputStream in = Files.newInputStream(file);
                PreparedStatement insert = connection.prepareStatement("insert into chunk values (?, ?, ?)")) {
            int number = 0;
            for (byte[] bytes = in.readNBytes(CHUNK_BYTES); bytes.length > 0; bytes = in.readNBytes(CHUNK_BYTES)) {
                insert.setObject(1, blob);
                insert.setInt(2, number++);
                insert.setBytes(3, bytes);
                insert.executeUpdate();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
