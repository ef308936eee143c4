package dev.discern.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.formats.Json;
import dev.discern.formats.Source;
import dev.discern.formats.policy.Policies;
import dev.discern.formats.policy.PolicyOptions;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.output.BrokenOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files and arguments that are easily misread without a word. */
class UsersFilesTest {
    private static final String COIN = """
            model,state,action,next,probability
            a,s,go,s,0.9
            a,s,go,t,0.1
            b,s,go,s,0.1
            b,s,go,t,0.9
            *,t,go,s,1
            """;

    @TempDir
    Path folder;

    @Test
    void aTrackCalledHash17IsNoComment() throws IOException {
        Path log = write("log.csv", "track,state,end\n# a note, padded,\n#17,s,\n#17,t,\n#done,,\n");
        assertThat(Cli.run("monitor", write("coin.csv", COIN), log).err()).contains("steps 2,", "unusable 0");
    }

    @Test
    void aNumberAsANameKeepsItsDigitsInAnArray() throws IOException {
        Path log = write("log.json", "[{\"track\":1.10,\"state\":\"s\"}]");
        assertThat(Cli.run("monitor", write("coin.csv", COIN), log).out()).contains("\"track\":\"1.10\"");
    }

    @Test
    void aPipeMayPauseBetweenGzipMembers() throws IOException {
        String line = "{\"track\":\"a\",\"state\":\"s\"}\n";
        assertThat(run(new SequenceInputStream(gzip(line), gzip(line)), OutputStream.nullOutputStream(), "monitor"))
                .contains("steps 2,");
    }

    @Test
    void aReportThatCannotBeWrittenIsAFailure() throws IOException {
        assertThat(run(InputStream.nullInputStream(), BrokenOutputStream.INSTANCE, "check"))
                .isEqualTo("3 discern: the output could not be written in full\n");
    }

    @Test
    void aNamedPipeIsAFile() throws IOException, InterruptedException {
        Path pipe = folder.resolve("pipe");
        new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor();
        Process writer = new ProcessBuilder("cp", write("coin.csv", COIN).toString(), pipe.toString()).start();
        try {
            assertThat(Cli.run("check", pipe).exit()).isZero();
        } finally {
            writer.destroy();
        }
    }

    @Test
    void aReplacedFileKeepsItsPermissionsAndAPolicyItsStrategy() throws IOException {
        Path first = folder.resolve("first");
        Path second = Files.setPosixFilePermissions(write("second", ""), PosixFilePermissions.fromString("rw-------"));
        Cli.run("solve", write("coin.csv", COIN), "--strategy", "uniform", "-o", first);
        Cli.run("solve", first, "-o", second);
        assertThat(second).hasSameBinaryContentAs(first);
        assertThat(Files.getPosixFilePermissions(second)).hasSize(2);
    }

    @Test
    void aStateInBracketsMayHoldAComma() throws IOException {
        Path model = write("coin.csv", COIN.replace(",t,", ",\"(3,4)\","));
        assertThat(Cli.run("check", model, "--avoid", "(3,4)").exit()).isEqualTo(Discern.NOT_DETECTABLE);
    }

    @Test
    void aLearnedModelReadsBackThoughAStateIsNeverLeftOrEnteredAndAnotherIsLeftOnce() throws IOException {
        StringBuilder log =
                new StringBuilder("track,label,state,end\nalone,x,z,true\nrare,x,a,\nrare,x,A,\nrare,x,b,\n");
        for (int track = 0; track < 60; track++) {
            String label = track % 2 == 0 ? "x" : "y";
            log.append("t%1$d,%2$s,a,\nt%1$d,%2$s,%3$s,true\n".formatted(track, label, track % 2 == 0 ? "b" : "c"));
        }
        Path model = folder.resolve("model.json");
        Cli learned = Cli.run("learn", write("log.csv", log.toString()), "-o", model);
        assertThat(learned.exit()).as(learned.err()).isZero();
        assertThat(Cli.run("check", model).err()).isEmpty();
    }

    @Test
    void oneCandidateKeepsItsCostsAndARegroupingTheStrictestThreshold() throws IOException {
        Path json = folder.resolve("coin.json");
        Cli.run("convert", write("coin.csv", COIN + "c,s,go,s,1\n"), "-o", json);
        String settings = "{\"costs\":{\"go\":2},\"thresholds\":{\"a\":0.6},";
        Files.writeString(json, settings + Files.readString(json).substring(1));

        Path alone = folder.resolve("a.json");
        Cli.run("convert", json, "--candidate", "a", "-o", alone);
        assertThat(Json.mapper().readTree(alone.toFile()).at("/costs/go").asDouble())
                .isEqualTo(2);

        Path policy = folder.resolve("policy");
        Cli.run("solve", json, "--groups", "g=a,b", "-o", policy);
        assertThat(Policies.model(Source.of(policy), PolicyOptions.NONE)
                        .settings()
                        .thresholds())
                .containsExactly(Map.entry("g", 0.98));
    }

    @Test
    void numberedRewardFilesAreNotAddedUpNorLeftBesideAnotherModel() throws IOException {
        Path chain = write("m.tra", "2 2\n0 1 1\n1 1 1\n");
        write("m.lab", "0=\"init\"\n0: 0\n");
        write("m1.srew", "2 1\n0 3\n");
        write("m2.srew", "2 1\n0 4\n");
        Path drn = folder.resolve("m.drn");
        Cli.run("convert", chain, "-o", drn);
        assertThat(drn).content().contains("reward1", "reward2");
        assertThat(Cli.run("convert", write("coin.csv", COIN), "--candidate", "a", "-o", chain)
                        .err())
                .contains("would be taken for the new model's");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** The exit code and standard error. */
    private String run(InputStream in, OutputStream out, String command) throws IOException {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Discern.run(
                Terminal.of(in, out, err, Map.of()),
                command,
                write("coin.csv", COIN).toString());
        return exit + " " + err.toString(UTF_8);
    }

    private static InputStream gzip(String text) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(text.getBytes(UTF_8));
        }
        return new ByteArrayInputStream(packed.toByteArray());
    }
}
