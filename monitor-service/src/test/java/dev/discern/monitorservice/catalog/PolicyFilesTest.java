package dev.discern.monitorservice.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PolicyFilesTest {
    @TempDir
    Path folder;

    @Test
    void aPolicyGoesOnlyOnceItHasBeenUnusedForAMonth() throws IOException {
        cache("old", 31);
        cache("recent", 29);
        cache("old-but-used", 31);
        PolicyFiles.prune(folder, Set.of("old-but-used"));
        PolicyFiles.prune(folder, Set.of());
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("recent", "old-but-used");
    }

    private void cache(String digest, int daysAgo) throws IOException {
        Files.setLastModifiedTime(
                Files.createFile(folder.resolve(digest)),
                FileTime.from(Instant.now().minus(Duration.ofDays(daysAgo))));
    }
}
