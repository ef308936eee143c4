package dev.discern.stack;

import dev.discern.engine.BadInputException;
import dev.discern.formats.topics.TokenGrant;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.stream.Stream;

/** The folder of a stack, which only its owner can read and only one stack can use at a time. */
public final class DataFolder implements AutoCloseable {
    private static final String MARK = "discern-data";
    private static final String FORMAT = "1";
    private static final String TOKEN = "token";
    private static final String ADDRESS = "address";

    private final Path root;
    private final FileChannel lock;

    private DataFolder(Path root, FileChannel lock) {
        this.root = root;
        this.lock = lock;
    }

    static DataFolder claim(Path root) throws IOException {
        if (Files.exists(root) && !Files.isDirectory(root)) {
            throw new BadInputException(root + " is a file, not a folder");
        }
        Files.createDirectories(root);
        mark(root);
        Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
        FileChannel lock = FileChannel.open(root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (!tryLock(lock)) {
            lock.close();
            throw new IOException("the data folder " + root + " is in use by another Discern; stop that one, or"
                    + " choose another folder with --data");
        }
        return new DataFolder(root, lock);
    }

    /** The address of the stack that is running in a folder now, if one is. */
    public static Optional<URI> runningAt(Path root) throws IOException {
        Path address = root.resolve(ADDRESS);
        if (!Files.isReadable(address)
                || PidFile.process(root.resolve("up.pid")).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(URI.create(Files.readString(address).strip()));
    }

    public static Path tokenFile(Path root) {
        return root.resolve(TOKEN);
    }

    Path resolve(String name) {
        return root.resolve(name);
    }

    String token() throws IOException {
        return secret(TOKEN);
    }

    /** A secret that is made at first use. */
    String secret(String name) throws IOException {
        Path file = resolve(name);
        if (!Files.exists(file)) {
            Path draft = Files.createTempFile(root, name, null);
            Files.writeString(draft, TokenGrant.newSecret() + "\n", StandardOpenOption.SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return Files.readString(file).strip();
    }

    void announce(URI address) throws IOException {
        Files.writeString(resolve(ADDRESS), address + "\n");
        PidFile.write(resolve("up.pid"), ProcessHandle.current());
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            Files.deleteIfExists(resolve(ADDRESS));
        }
    }

    /** Takes over only an empty folder, since its permissions are about to change. */
    private static void mark(Path root) throws IOException {
        Path mark = root.resolve(MARK);
        if (!Files.exists(mark)) {
            try (Stream<Path> entries = Files.list(root)) {
                if (entries.anyMatch(entry -> !entry.endsWith("lost+found"))) {
                    throw new BadInputException(root + " holds other files; give --data a new or empty folder");
                }
            }
            Files.writeString(mark, FORMAT + "\n", StandardOpenOption.CREATE, StandardOpenOption.SYNC);
        }
        if (!Files.readString(mark).strip().equals(FORMAT)) {
            throw new BadInputException(root + " was made by a newer version of Discern; upgrade to open it");
        }
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }
}
