package dev.discern.systemtests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.security.auth.module.UnixSystem;
import dev.discern.stack.DataFolder;
import dev.discern.stack.Ports;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Await;
import dev.discern.systemtests.Broker;
import dev.discern.systemtests.Programs;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The distribution archive, unpacked outside the checkout and run by a user who is not root. */
final class Unpacked implements AutoCloseable {
    private static final boolean ROOT = new UnixSystem().getUid() == 0;

    private final Path folder;
    private final int port = Ports.free();
    private Process process;

    Unpacked(Path folder) throws IOException, InterruptedException {
        this.folder = folder;
        Programs.tool(Map.of(), "tar", "-xf", "distribution/target/discern.tar", "-C", folder.toString())
                .ok();
        if (ROOT) {
            Programs.tool(Map.of(), "chown", "-R", "65534:65534", folder.toString())
                    .ok();
        }
    }

    /** Starts a command as the leader of a process group, and waits until it has printed a text. */
    void start(String command, Path data, String awaited) throws IOException {
        List<String> line = new ArrayList<>(List.of("setsid", "env", "--default-signal=INT"));
        if (ROOT) {
            line.addAll(List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
        }
        line.addAll(List.of("discern/discern", command, "--port", Integer.toString(port), "--data", data.toString()));
        ProcessBuilder builder = new ProcessBuilder(line)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile());
        builder.environment().clear();
        builder.environment().put("PATH", "/usr/bin:/bin");
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
        process = builder.start();
        Await.that(command + " prints " + awaited)
                .atMost(Await.PATIENCE.multipliedBy(2))
                .until(this::output, printed -> printed.contains(awaited) || !process.isAlive());
        assertThat(output()).contains(awaited);
    }

    String output() throws IOException {
        return Files.readString(folder.resolve("output"));
    }

    Api api(Path data) throws IOException {
        return new Api(
                URI.create("http://127.0.0.1:" + port),
                Files.readString(DataFolder.tokenFile(data)).strip());
    }

    Broker broker() throws IOException {
        return new Broker(Pattern.compile("Kafka: +(\\S+)")
                .matcher(output())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }

    List<ProcessHandle> descendants() {
        return process.descendants().toList();
    }

    void killLeader() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    /** Signals the whole group, as a terminal does, and waits for the command to end. */
    void signalGroup(String signal) throws IOException, InterruptedException {
        Programs.tool(Map.of(), "bash", "-c", "kill -" + signal + " -- -" + process.pid())
                .ok();
        assertThat(process.onExit()).succeedsWithin(Await.PATIENCE);
    }

    @Override
    public void close() {
        if (process != null) {
            List<ProcessHandle> children = descendants();
            process.destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
