package dev.discern.formats.job;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a job found.
 *
 * @param headline one sentence, short enough for an event or a list
 * @param report a record that, as JSON, is what the matching command prints with {@code --json}
 * @param artefact the file that the job made, if it makes one
 */
public record Outcome(
        String headline, Object report, @Nullable Artefact artefact) {
    /** A file, written on demand because it may be large. */
    public record Artefact(String fileName, String mediaType, IOConsumer<OutputStream> writer) {
        public static Artefact svg(String fileName, String picture) {
            return new Artefact(fileName, "image/svg+xml", out -> out.write(picture.getBytes(StandardCharsets.UTF_8)));
        }
    }
}
