package dev.discern.systemtests;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.discern.stack.Installation;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** The files and outside tools that tests use. */
public final class Checkout {
    private Checkout() {}

    public static Path file(String path) {
        return Installation.current().root().resolve(path);
    }

    /** Other people's data. The test is skipped where it is absent. */
    public static Path shared(String path) {
        Path file = Path.of(System.getProperty("discern.shared"), path);
        assumeTrue(Files.exists(file), () -> "skipped: " + file + " is absent");
        return file;
    }

    /** A program on the PATH. Where it is absent the test is skipped, except in CI, where it fails. */
    public static String tool(String name) {
        Optional<Path> found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(found.isPresent() || "true".equals(System.getenv("CI")), "skipped: " + name + " is not installed");
        return found.orElseThrow(() -> new AssertionError("CI must install " + name))
                .toString();
    }
}
