package dev.discern.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;

/** What a command did, run in this process. */
public record Cli(int exit, String out, String err) {
    public static final Path CASES = Path.of(System.getProperty("discern.root"), "examples", "cases");

    public static Cli run(Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Discern.run(
                Terminal.of(InputStream.nullInputStream(), out, err, Map.of()),
                Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Cli(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** A file of other people's data; the test is skipped where that is absent. */
    public static Path sharedData(String name) {
        Path file = Path.of(System.getProperty("discern.shared"), "data", name);
        Assumptions.assumeTrue(Files.exists(file), "skipped, since the data set is absent: " + file);
        return file;
    }

    public JsonNode json() throws IOException {
        return Json.mapper().readTree(out);
    }
}
