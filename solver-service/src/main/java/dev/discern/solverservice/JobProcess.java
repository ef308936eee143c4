package dev.discern.solverservice;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.OperatingSystemMXBean;
import dev.discern.formats.Json;
import dev.discern.formats.topics.JobAssignment;
import dev.discern.formats.topics.JobProgress;
import dev.discern.formats.topics.JobResult;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Runs a job in a JVM of its own, so that running out of time or memory harms nothing else. */
final class JobProcess {
    private static final Logger LOG = Logger.getLogger(JobProcess.class);
    private static final int OUT_OF_MEMORY = 3;
    private static final double SHARE_OF_MEMORY = 0.7;

    private final JobAssignment job;
    private final JobFolder folder;
    private final long seconds;
    private final long megabytes;

    JobProcess(JobAssignment job, JobFolder folder, SolverConfig config) {
        this.job = job;
        this.folder = folder;
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() >> 20;
        seconds = lower(config.timeLimit().toSeconds(), job.timeLimitSeconds());
        megabytes = lower(
                config.memoryMegabytes().orElse((int) (memory * SHARE_OF_MEMORY / config.slots())),
                job.memoryMegabytes());
    }

    /** Runs the job to its end, or until this thread is interrupted. */
    JobFolder.Ending run(Consumer<JobProgress> listener) throws IOException, InterruptedException {
        Json.mapper().writeValue(folder.assignment().toFile(), job);
        ProcessBuilder builder = new ProcessBuilder(command()).redirectErrorStream(true);
        // A job has no use for the service's secrets.
        builder.environment().clear();
        Process process = builder.start();
        try {
            new Thread(() -> relay(process, listener), "job-output").start();
            if (!process.waitFor(seconds, TimeUnit.SECONDS)) {
                return failed("it ran out of time: the limit is " + seconds + " s");
            }
        } finally {
            process.destroyForcibly();
        }
        return switch (process.exitValue()) {
            case 0 -> Json.mapper().readValue(folder.ending().toFile(), JobFolder.Ending.class);
            case OUT_OF_MEMORY -> failed("it ran out of memory: the limit is " + megabytes + " MB");
            default -> failed("its process ended with status " + process.exitValue() + "; see the solver's log");
        };
    }

    private List<String> command() {
        Path application =
                Path.of(System.getProperty("java.class.path")).toAbsolutePath().resolveSibling("");
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + megabytes + "m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:-UsePerfData",
                "-Dfile.encoding=UTF-8",
                "-cp",
                Stream.of("app/*", "lib/main/*", "lib/boot/*")
                        .map(jars -> application.resolve(jars).toString())
                        .collect(Collectors.joining(File.pathSeparator)),
                JobMain.class.getName(),
                folder.path().toString());
    }

    private void relay(Process process, Consumer<JobProgress> listener) {
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith("{")) {
                    listener.accept(Json.mapper().readValue(line, JobProgress.class));
                } else {
                    LOG.warnf("Job %s: %s", job.job(), line);
                }
            }
        } catch (IOException killed) {
            LOG.debugf("The output of job %s has ended", job.job());
        }
    }

    private JobFolder.Ending failed(String reason) {
        return new JobFolder.Ending(JobResult.of(job, JobResult.Failed.because(reason)), null);
    }

    private static long lower(long limit, @Nullable Integer wanted) {
        return wanted == null ? limit : Math.min(limit, wanted);
    }
}
