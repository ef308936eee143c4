package dev.discern.formats;

import dev.discern.engine.BadInputException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.ZipException;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;

/**
 * A user's file, wherever it is kept.
 *
 * @param name what messages call it
 * @param bytes opens it as stored, gzipped or not
 */
public record Source(String name, IOSupplier<InputStream> bytes) {
    private static final int BUFFER = 1 << 16;

    public static Source of(Path file) {
        return new Source(file.toString(), () -> {
            if (Files.isDirectory(file)) {
                throw new BadInputException("this is a folder, not a file");
            }
            // On a pipe, the stream of Files fails when it is asked what is available.
            return Files.exists(file) && !Files.isRegularFile(file)
                    ? new FileInputStream(file.toFile())
                    : Files.newInputStream(file);
        });
    }

    public static Source of(String name, String text) {
        return new Source(name, () -> new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Gives the unpacked content, which supports {@code mark}, to a reader, and names this file in its complaints. */
    public <T> T read(IOFunction<InputStream, T> reader) throws IOException {
        return stream(stored -> {
            try (InputStream content = Unpacking.bounded(Unpacking.gunzipped(stored))) {
                return reader.apply(content);
            }
        });
    }

    /** The same for a reader that keeps nothing and unpacks for itself, so the file may have any length. */
    public <T> T stream(IOFunction<InputStream, T> reader) throws IOException {
        try (InputStream stored = new BufferedInputStream(bytes.get(), BUFFER)) {
            return reader.apply(stored);
        } catch (BadInputException e) {
            throw e.in(name);
        } catch (NoSuchFileException e) {
            throw new BadInputException("no such file").in(name);
        } catch (AccessDeniedException e) {
            throw new BadInputException("no permission to read it").in(name);
        } catch (CharConversionException e) {
            throw new BadInputException("this is not text; save the file as UTF-8").in(name);
        } catch (ZipException | EOFException e) {
            throw new BadInputException("the file is damaged or cut short").in(name);
        }
    }

    /** The first bytes of a stream that supports {@code mark}, which stays where it was. */
    public static byte[] peek(InputStream in, int length) throws IOException {
        in.mark(length);
        byte[] head = in.readNBytes(length);
        in.reset();
        return head;
    }
}
