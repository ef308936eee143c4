package dev.discern.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One process of a stack, which can be stopped and started again on the same port and folder. */
public final class Child {
    private static final Duration START_LIMIT = Duration.ofMinutes(5);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(15);
    private static final long LOG_BYTES = 16 << 20;
    private static final int LOG_LINES_SHOWN = 12;

    private final Launch launch;
    private @Nullable Process process;
    private volatile boolean wanted;
    private volatile boolean served;

    Child(Launch launch) {
        this.launch = launch;
    }

    public Part part() {
        return launch.part();
    }

    public String name() {
        return launch.folder().getFileName().toString();
    }

    public int port() {
        return launch.port();
    }

    /** A service's address. */
    public URI url() {
        return Services.url(port());
    }

    public Path log() {
        return launch.folder().resolveSibling("logs").resolve(name() + ".log");
    }

    public synchronized long pid() {
        return requireNonNull(process).pid();
    }

    public synchronized boolean isAlive() {
        return process != null && process.isAlive();
    }

    /** Starts it unless it is running, without waiting for it to be ready. */
    public synchronized void start() throws IOException {
        wanted = true;
        if (isAlive()) {
            return;
        }
        Files.createDirectories(launch.folder());
        Files.createDirectories(log().getParent());
        if (Files.exists(log()) && Files.size(log()) > LOG_BYTES) {
            Files.move(log(), log().resolveSibling(name() + ".old.log"), StandardCopyOption.REPLACE_EXISTING);
        }
        // Ctrl-C reaches the whole process group. Children ignore it, so that they can be stopped in order.
        List<String> command = new ArrayList<>(List.of("sh", "-c", "trap '' INT HUP; exec \"$@\"", name()));
        command.addAll(launch.command());
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(launch.folder().toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log().toFile()));
        builder.environment().keySet().removeIf(name -> name.startsWith("KAFKA_") || name.startsWith("PG"));
        builder.environment().putAll(launch.environment());
        served = false;
        process = builder.start();
        PidFile.write(launch.folder().resolve("pid"), process.toHandle());
    }

    public boolean isReady() throws InterruptedException {
        try {
            boolean ready = isAlive() && launch.ready().passes();
            if (ready) {
                served = true;
            }
            return ready;
        } catch (IOException notYet) {
            return false;
        }
    }

    public void awaitReady() throws IOException, InterruptedException {
        awaitReady(List.of(this));
    }

    /** Waits for all, and fails as soon as one has died, since the others may be waiting for it. */
    static void awaitReady(List<Child> children) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(START_LIMIT);
        for (Child child : children) {
            while (!child.isReady()) {
                for (Child other : children) {
                    if (!other.isAlive()) {
                        throw other.failure("stopped while starting");
                    }
                }
                if (Instant.now().isAfter(deadline)) {
                    throw child.failure("was not ready after " + START_LIMIT.toMinutes() + " minutes");
                }
                Thread.sleep(100);
            }
        }
    }

    /** SIGKILL. It stays down until {@link #start}. */
    public synchronized void kill() throws InterruptedException {
        wanted = false;
        if (process != null) {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroyForcibly().waitFor();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
    }

    public void freeze() throws IOException, InterruptedException {
        Tools.signal(pid(), "STOP");
    }

    public void thaw() throws IOException, InterruptedException {
        Tools.signal(pid(), "CONT");
    }

    /** An orderly stop. It stays down until {@link #start}. */
    public void stop() throws InterruptedException {
        askToStop();
        awaitStop();
    }

    synchronized void askToStop() throws InterruptedException {
        wanted = false;
        if (process == null || !process.isAlive()) {
            return;
        }
        if (part() == Part.POSTGRES) {
            try {
                // On SIGTERM it would wait for its clients to leave.
                Tools.signal(pid(), "INT");
            } catch (IOException goneMeanwhile) {
                kill();
            }
        } else if (served || isReady()) {
            process.destroy();
        } else {
            // A service that is still waiting for Kafka does not heed SIGTERM.
            kill();
        }
    }

    synchronized void awaitStop() throws InterruptedException {
        if (process != null && !process.waitFor(STOP_LIMIT.toSeconds(), TimeUnit.SECONDS)) {
            kill();
        }
    }

    /** Starts it again if it has died without being asked to, and says whether it had. */
    synchronized boolean revive() throws IOException {
        boolean died = wanted && !isAlive();
        if (died) {
            start();
        }
        return died;
    }

    private IOException failure(String what) throws IOException {
        List<String> lines = new String(Files.readAllBytes(log()), UTF_8)
                .lines()
                .filter(line -> !line.startsWith("\t"))
                .toList();
        return new IOException(name() + " " + what + ". The end of " + log() + ":\n"
                + String.join("\n", lines.subList(Math.max(0, lines.size() - LOG_LINES_SHOWN), lines.size())));
    }
}
