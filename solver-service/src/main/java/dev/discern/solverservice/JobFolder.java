package dev.discern.solverservice;

import dev.discern.formats.topics.JobAssignment;
import dev.discern.formats.topics.JobResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** The files through which a solver and a job's JVM talk. */
record JobFolder(Path path) implements AutoCloseable {
    record Artefact(String name, String mediaType, String digest) {}

    /** What the job's JVM leaves last of all. Without it, the JVM has crashed. */
    record Ending(JobResult result, @Nullable Artefact artefact) {}

    Path assignment() {
        return path.resolve("assignment.json");
    }

    /** Numbered, since a role is a user's text. */
    Path input(JobAssignment job, String role) {
        return path.resolve("input-" + List.copyOf(job.inputs().keySet()).indexOf(role));
    }

    Path report() {
        return path.resolve("report.json");
    }

    Path artefact() {
        return path.resolve("artefact");
    }

    Path ending() {
        return path.resolve("ending.json");
    }

    @Override
    public void close() throws IOException {
        FileUtils.deleteDirectory(path.toFile());
    }
}
