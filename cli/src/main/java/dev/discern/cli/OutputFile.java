package dev.discern.cli;

import dev.discern.engine.BadInputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.function.IOConsumer;

/** A file that a command is to write. It appears whole or not at all, so a failure leaves an earlier one as it was. */
public final class OutputFile {
    private static final Pattern DESCRIPTOR = Pattern.compile("/dev/std(out|err)|/(dev|proc/self)/fd/\\d+");

    private final Path path;

    private OutputFile(Path path) {
        this.path = path;
    }

    /** Refuses, before any long work, a file that cannot be written or is one of the command's inputs. */
    public static OutputFile of(Path path, Path... inputs) throws IOException {
        Path folder = path.toAbsolutePath().getParent();
        if (Files.isDirectory(path) || folder == null) {
            throw new BadInputException("this is a folder, not a file").in(path.toString());
        }
        boolean writable = Files.exists(path)
                ? Files.isWritable(path)
                        && (isStream(path) || Files.isWritable(path.toRealPath().resolveSibling(".")))
                : Files.isWritable(folder);
        if (!Files.isDirectory(folder) || !writable) {
            throw new BadInputException("the folder does not exist, or may not be written to").in(path.toString());
        }
        for (Path input : inputs) {
            if (Files.exists(path) && Files.exists(input) && Files.isSameFile(path, input)) {
                throw new BadInputException("this is an input too; write to another file").in(path.toString());
            }
        }
        return new OutputFile(path);
    }

    public void write(String text) throws IOException {
        write(out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Gzips if the name ends in .gz. */
    public void write(IOConsumer<OutputStream> writer) throws IOException {
        if (Files.exists(path) && isStream(path)) {
            writeTo(path, writer, StandardOpenOption.APPEND);
            return;
        }
        Path target = Files.exists(path) ? path.toRealPath() : path;
        Path draft = target.resolveSibling(
                "." + target.getFileName() + "." + ProcessHandle.current().pid());
        try {
            draft.toFile().deleteOnExit();
            if (Files.exists(target)) {
                Files.deleteIfExists(draft);
                Files.setPosixFilePermissions(Files.createFile(draft), Files.getPosixFilePermissions(target));
            }
            writeTo(draft, writer);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** A pipe or a device cannot be replaced, nor should a file that standard output is sent to. */
    private static boolean isStream(Path path) {
        return !Files.isRegularFile(path) || DESCRIPTOR.matcher(path.toString()).matches();
    }

    private void writeTo(Path file, IOConsumer<OutputStream> writer, OpenOption... options) throws IOException {
        try (OutputStream stored = Files.newOutputStream(file, options);
                OutputStream out = new BufferedOutputStream(
                        path.toString().endsWith(".gz") ? new GZIPOutputStream(stored, 1 << 16) : stored, 1 << 16)) {
            writer.accept(out);
        }
    }
}
