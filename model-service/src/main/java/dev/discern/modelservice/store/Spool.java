package dev.discern.modelservice.store;

import static java.util.Objects.requireNonNullElse;

import dev.discern.engine.BadInputException;
import dev.discern.formats.Source;
import dev.discern.service.DiscernConfig;
import dev.discern.service.http.BodyLimits;
import dev.discern.service.http.Problem;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.concurrent.Semaphore;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;

/** Keeps an upload on disk while it is checked, so that no transaction waits for a slow client. */
@Singleton
public class Spool {
    /** A model is read whole, so only so many are read at once. */
    private static final int READERS = 2;

    private final Path folder;
    private final long limit;
    private final Semaphore readers = new Semaphore(READERS, true);

    Spool(DiscernConfig config) throws IOException {
        folder = config.dataDir().resolve("uploads");
        limit = config.maxUpload().asLongValue();
        FileUtils.deleteDirectory(folder.toFile());
        Files.createDirectories(folder);
    }

    /** A file that is deleted when closed. */
    public record Upload(Path file, long size, String digest) implements AutoCloseable {
        @Override
        public void close() throws IOException {
            Files.deleteIfExists(file);
        }
    }

    /** A user's file, which is the whole body of a request. */
    public Upload receive(HttpHeaders headers, InputStream body) throws IOException {
        String type = requireNonNullElse(headers.getHeaderString(HttpHeaders.CONTENT_TYPE), "");
        if (type.startsWith("multipart/") && type.contains("boundary=")) {
            throw Problem.of(415, "send the file itself as the body, as curl's --data-binary @FILE does, not a form");
        }
        Upload upload = receive(body);
        if (upload.size() == 0) {
            upload.close();
            throw new BadInputException("the body is empty; send the file, as curl's --data-binary @FILE does");
        }
        return upload;
    }

    public Upload receive(InputStream body) throws IOException {
        return write(BodyLimits.bounded(body, limit)::transferTo);
    }

    public Upload write(IOConsumer<OutputStream> writer) throws IOException {
        Path file = Files.createTempFile(folder, "upload", null);
        MessageDigest digest = DigestUtils.getSha256Digest();
        try (OutputStream out =
                new BufferedOutputStream(new DigestOutputStream(Files.newOutputStream(file), digest), 1 << 16)) {
            writer.accept(out);
        } catch (IOException | RuntimeException e) {
            Files.delete(file);
            throw e;
        }
        return new Upload(file, Files.size(file), HexFormat.of().formatHex(digest.digest()));
    }

    /** Gives a reader the unpacked content, up to the limit; {@code name} is what its complaints call the file. */
    public <T> T read(Upload upload, String name, IOFunction<InputStream, T> reader) throws IOException {
        readers.acquireUninterruptibly();
        try {
            return new Source(name, () -> Files.newInputStream(upload.file()))
                    .read(in -> reader.apply(new BufferedInputStream(BodyLimits.bounded(in, limit))));
        } catch (OutOfMemoryError e) {
            throw Problem.of(413, name + " needs more memory than the model service has");
        } finally {
            readers.release();
        }
    }
}
