package dev.discern.monitorservice.stream;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CommitPaceTest {
    private final CommitPace pace = new CommitPace();

    @Test
    void commitsOnceAllThatWasPolledIsProcessedHoweverSlowly() {
        pace.polled(2, 0);
        assertThat(step(1_000)).isFalse();
        assertThat(step(2_000)).isTrue();
        assertThat(pace.isDue(3_000)).isFalse();
    }

    @Test
    void leavesABacklogToTheInterval() {
        pace.polled(1, 100_000);
        assertThat(step(1_000)).isFalse();
        pace.polled(0, 0);
        assertThat(pace.isDue(1_001)).isTrue();
    }

    @Test
    void keepsCommitsSomeMillisecondsApart() {
        pace.polled(1, 0);
        assertThat(step(1_000)).isTrue();
        pace.polled(1, 0);
        assertThat(step(1_001)).isFalse();
        assertThat(pace.isDue(1_020)).isTrue();
    }

    private boolean step(long now) {
        pace.wrote();
        pace.processed();
        return pace.isDue(now);
    }
}
