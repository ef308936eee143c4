package dev.discern.formats;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The fuzzer's starting points, and every input with which it has broken a reader. */
class FuzzFindingsTest {
    static List<Path> inputs() throws IOException {
        try (Stream<Path> files =
                Files.list(Path.of(System.getProperty("discern.root"), "formats/src/test/resources/fuzz"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @MethodSource("inputs")
    void isReadOrRefusedWithAReason(Path input) {
        assertThatCode(() -> FuzzTarget.fuzzerTestOneInput(Files.readAllBytes(input)))
                .doesNotThrowAnyException();
    }
}
