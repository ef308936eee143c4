package dev.discern.monitorservice.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DetectionIndexTest {
    @Test
    void aSearchByTimeSkipsNothingThatASlowerThreadWroteAfter(@TempDir Path folder) throws Exception {
        long[] raised = {10, 50, 20, 30, 40, 60};
        try (DetectionIndex index = new DetectionIndex(folder)) {
            for (int offset = 0; offset < raised.length; offset++) {
                index.add(Map.of("m", List.of(new Recorded(offset, raised[offset], new byte[0]))), 0, offset + 1);
            }
            assertThat(index.offsetAt("m", 45)).isOne();
            assertThat(index.from("m", 0, 9)).map(Recorded::millis).containsExactly(10L, 50L, 50L, 50L, 50L, 60L);
        }
    }
}
