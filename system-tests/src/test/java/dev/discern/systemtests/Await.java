package dev.discern.systemtests;

import java.io.UncheckedIOException;
import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** Waiting, with a deadline that a loaded machine still meets. */
public final class Await {
    public static final Duration PATIENCE = Duration.ofMinutes(3);

    private Await() {}

    public static ConditionFactory that(String what) {
        return Awaitility.await(what)
                .atMost(PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(150))
                .ignoreExceptionsInstanceOf(UncheckedIOException.class);
    }
}
