package dev.discern.monitorservice.stream;

import dev.discern.monitorservice.tracks.Capacity;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a new {@link Bench}, which takes five live tracks and has 100 kB of heap. */
abstract class OnBench {
    Bench bench;

    @BeforeEach
    void open(@TempDir Path folder) {
        bench = new Bench(folder, new Capacity(5, 100_000));
    }

    @AfterEach
    void close() {
        bench.close();
    }
}
