package dev.discern.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.discern.cli.Discern;
import dev.discern.cli.Terminal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/** Runs the offline commands once, so that the launcher can archive the classes they load and start them faster. */
public final class Rehearsal {
    private static final String OBSERVATION = "{\"track\":\"t\",\"state\":\"r0c0\",\"end\":true}\n";

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("discern");
        String json = folder.resolve("model.json").toString();
        String csv = folder.resolve("model.csv").toString();
        String policy = folder.resolve("model.policy").toString();
        try {
            run("example", "intruder", "--size", "5", "-o", json);
            run("example", "intruder", "--size", "5", "-o", csv);
            run("check", csv);
            run("check", json, "--json");
            run("solve", csv, "-o", policy);
            run("monitor", policy);
            run("simulate", csv, "--tracks", "4", "--json");
            run("bounds", csv, "--horizon", "4");
            run("reach", csv, "--candidate", "normal", "--target", "r2c2", "--json");
            Path chain = Files.writeString(folder.resolve("chain.tra"), "2 2\n0 1 1\n1 1 1\n");
            run("reach", chain.toString(), "--target", "1");
            run("--help");
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    private static void run(String... args) {
        InputStream in = new ByteArrayInputStream(OBSERVATION.getBytes(UTF_8));
        Discern.run(Terminal.of(in, OutputStream.nullOutputStream(), System.err, Map.of()), args);
    }
}
