package dev.discern.solverservice;

import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.formats.Json;
import dev.discern.formats.Source;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.job.Outcome;
import dev.discern.formats.policy.CheckReport;
import dev.discern.formats.topics.JobAssignment;
import dev.discern.formats.topics.JobProgress;
import dev.discern.formats.topics.JobResult;
import dev.discern.formats.topics.Records;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;

/** The JVM of one job. It prints its progress as lines of JSON, and halts if the solver that started it goes away. */
public final class JobMain {
    private static final long PROGRESS_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private JobMain() {}

    /** Takes the job's folder. */
    public static void main(String[] args) throws IOException {
        JobFolder folder = new JobFolder(Path.of(args[0]));
        Thread orphanWatch = new Thread(JobMain::haltAtEndOfInput);
        orphanWatch.setDaemon(true);
        orphanWatch.start();
        JobAssignment job = Json.mapper().readValue(folder.assignment().toFile(), JobAssignment.class);
        Json.mapper().writeValue(folder.ending().toFile(), attempt(job, folder));
        Runtime.getRuntime().halt(0);
    }

    private static JobFolder.Ending attempt(JobAssignment job, JobFolder folder) {
        JobResult.Failed failure;
        try {
            return run(job, folder);
        } catch (BadInputException e) {
            failure = JobResult.Failed.of(e);
        } catch (IOException | RuntimeException | StackOverflowError e) {
            e.printStackTrace(System.err);
            failure = JobResult.Failed.because("the solver failed: " + e);
        }
        return new JobFolder.Ending(JobResult.of(job, failure), null);
    }

    private static JobFolder.Ending run(JobAssignment job, JobFolder folder) throws IOException {
        Map<String, Source> inputs = new LinkedHashMap<>();
        job.inputs()
                .forEach((role, name) ->
                        inputs.put(role, new Source(name, () -> Files.newInputStream(folder.input(job, role)))));
        Outcome outcome = job.kind().work().run(new Inputs(inputs), job.options(), progress());
        Json.mapper().writeValue(folder.report().toFile(), outcome.report());
        JobFolder.Artefact artefact = outcome.artefact() == null ? null : write(outcome.artefact(), folder.artefact());
        JobResult.Done done = new JobResult.Done(
                outcome.headline(),
                outcome.report() instanceof CheckReport check ? check.detectable() : null,
                artefact == null ? null : "/api/jobs/" + job.job() + "/artefact",
                artefact == null ? null : artefact.digest());
        return new JobFolder.Ending(JobResult.of(job, done), artefact);
    }

    private static JobFolder.Artefact write(Outcome.Artefact artefact, Path file) throws IOException {
        MessageDigest digest = DigestUtils.getSha256Digest();
        try (OutputStream out =
                new BufferedOutputStream(new DigestOutputStream(Files.newOutputStream(file), digest), 1 << 16)) {
            artefact.writer().accept(out);
        }
        return new JobFolder.Artefact(
                artefact.fileName(), artefact.mediaType(), HexFormat.of().formatHex(digest.digest()));
    }

    private static Progress progress() {
        AtomicLong next = new AtomicLong(System.nanoTime());
        return (stage, fraction) -> {
            long now = System.nanoTime();
            if (now - next.get() >= 0) {
                next.set(now + PROGRESS_NANOS);
                System.out.println(Records.write(new JobProgress(stage, fraction)));
            }
        };
    }

    private static void haltAtEndOfInput() {
        try {
            IOUtils.consume(System.in);
        } catch (IOException e) {
            e.printStackTrace(System.err);
        }
        Runtime.getRuntime().halt(1);
    }
}
