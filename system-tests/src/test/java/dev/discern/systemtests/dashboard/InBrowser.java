package dev.discern.systemtests.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.systemtests.Api;
import dev.discern.systemtests.SharedStack;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Tests that start signed in as admin, and fail on any error in the browser's console. */
abstract class InBrowser {
    /** An intruder goes from the gate to the yard nine times as often, so three trips settle it. */
    static final String MODEL = """
            model,state,action,next,probability
            normal,gate,watch,gate,0.9
            normal,gate,watch,yard,0.1
            intruder,gate,watch,gate,0.1
            intruder,gate,watch,yard,0.9
            *,yard,watch,gate,1
            """;

    static Browser browser;
    static Api api;

    @BeforeEach
    void signIn() {
        // Started here rather than once for all, so that each test is reported as skipped where there is no browser.
        if (browser == null) {
            browser = new Browser();
        }
        api = SharedStack.api();
        browser.signIn(api.base(), api.token());
    }

    @AfterEach
    void consoleIsClean() {
        if (browser != null) {
            assertThat(browser.errors()).isEmpty();
        }
    }

    @AfterAll
    static void quit() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }

    /** Sends each track to and fro between two states, three times. */
    static void pace(String monitor, List<String> tracks, String... states) {
        List<?> observations = tracks.stream()
                .flatMap(track -> IntStream.range(0, 6)
                        .mapToObj(seq ->
                                Map.of("monitor", monitor, "track", track, "seq", seq, "state", states[seq % 2])))
                .toList();
        assertThat(api.post("/api/observations", observations)
                        .ok()
                        .path("rejected")
                        .asInt())
                .isZero();
    }
}
