package dev.discern.systemtests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Await;
import dev.discern.systemtests.SharedStack;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeModelIT {
    private static final long BYTES = 200L << 20;

    @Test
    void aModelOf200MegabytesIsUploadedSolvedAndMonitored(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("corridor.csv");
        int last = writeCorridor(file);
        assertThat(Files.size(file)).isGreaterThan(BYTES);
        Api api = SharedStack.api();
        String name = SharedStack.uniqueName("corridor");
        api.deploy(name, file);

        List<Map<String, String>> waits =
                Collections.nCopies(10, Map.of("monitor", name, "track", "t", "action", "wait", "state", cell(last)));
        api.post("/api/observations", waits).ok();
        JsonNode detection = Await.that("a verdict")
                .until(() -> api.detections(name), found -> !found.isEmpty())
                .get(0);
        assertThat(detection.path("verdict").asText()).isEqualTo("idler");
        assertThat(api.get("/api/models/" + name + "/versions/1/outline")
                        .ok()
                        .path("stateCount")
                        .asInt())
                .isEqualTo(last + 1);
        api.delete("/api/monitors/" + name).ok();
        api.delete("/api/models/" + name).ok();
    }

    /** Cells in which an idler waits longer than a walker. Gives the number of the last. */
    private static int writeCorridor(Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("model,state,action,next,probability\n");
            int cell = 0;
            for (long written = 0; written <= BYTES; cell++) {
                String here = cell(cell);
                String back = cell(cell / 2 + (cell == 0 ? 1 : 0));
                String rows = "idler," + here + ",wait," + here + ",0.8\nidler," + here + ",wait," + back + ",0.2\n"
                        + "walker," + here + ",wait," + here + ",0.2\nwalker," + here + ",wait," + back + ",0.8\n";
                out.write(rows);
                written += rows.length();
            }
            return cell - 1;
        }
    }

    private static String cell(int number) {
        return "north-wing/second-floor/corridor/cell-" + number;
    }
}
