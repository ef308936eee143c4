package dev.discern.monitorservice.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.formats.topics.Topics;
import dev.discern.monitorservice.tracks.Counts;
import org.junit.jupiter.api.Test;

class OrderTest extends OnBench {
    @Test
    void recordsAheadOfTheirSeqFollowTheMissingOnes() {
        for (long seq : new long[] {2, 0, 4, 3, 1}) {
            bench.send("a", seq, "heads");
        }
        assertThat(bench.steps()).containsExactly("a:0:0", "a:0:1", "a:0:2", "a:0:3", "a:0:4");
        assertThat(bench.counts().gaps()).isZero();
    }

    @Test
    void afterTwoSecondsTheTrackGoesOnWithItsBeliefAndTheMissingOneIsLate() {
        bench.send("a", 0, "heads");
        bench.send("a", 1, "tails");
        bench.send("a", 3, "tails");
        bench.pass(1);
        assertThat(bench.steps()).containsExactly("a:0:0", "a:0:1");
        bench.pass(1);
        assertThat(bench.read(Topics.STEPS))
                .singleElement()
                .satisfies(
                        step -> assertThat(step.at("/belief/biased").asDouble()).isEqualTo(0.9));
        bench.send("a", 2, "tails");
        bench.send("a", 1, "tails");
        assertThat(bench.steps()).isEmpty();
        assertThat(bench.counts()).isEqualTo(new Counts(3, 0, 0, 1, 1, 1, 1, 0));
    }

    @Test
    void theWaitDoesNotEndWhileSomePartitionHasABacklog() {
        bench.caughtUp = false;
        bench.send("a", 1, "heads");
        bench.pass(100);
        bench.send("a", 0, "heads");
        assertThat(bench.steps()).containsExactly("a:0:0", "a:0:1");
    }

    @Test
    void keyedSensorsThatCountFromOneWaitOnlyOnTheirFirstTrack() {
        bench.send("a", 1, "heads");
        assertThat(bench.steps()).isEmpty();
        bench.pass(2);
        bench.send("b", 1, "heads");
        bench.sendJson(null, "{'monitor':'coin','track':'c','seq':1,'state':'heads'}");
        assertThat(bench.steps()).containsExactly("a:0:1", "b:0:1");
    }

    @Test
    void withoutSeqArrivalOrderCounts() {
        for (int count = 0; count < 3; count++) {
            bench.sendJson(null, "{'monitor':'coin','track':'a','state':'heads'}");
        }
        assertThat(bench.steps()).containsExactly("a:0:0", "a:0:1", "a:0:2");
    }

    @Test
    void aReusedIdBeginsANewRunAfterWhatTheOldOneHeldBack() {
        bench.send("a", 0, "heads", "'time':'2027-01-02T09:00:00Z'");
        bench.send("a", 2, "heads", "'time':'2027-01-02T09:00:02Z'");
        bench.send("a", 0, "heads", "'time':'2027-01-02T09:10:00Z'");
        bench.send("a", 1, "heads", "'time':'2027-01-02T09:10:01Z'");
        bench.pass(3);
        assertThat(bench.steps()).containsExactly("a:0:0", "a:0:2", "a:1:0", "a:1:1");
    }

    @Test
    void whenTooMuchIsAheadTheOldestGapIsGivenUpAndNothingIsLost() {
        bench.caughtUp = false;
        bench.send("a", 0, "heads");
        for (int seq = 2; seq < 100; seq++) {
            bench.send("a", seq, "heads");
        }
        assertThat(bench.steps()).hasSize(99).endsWith("a:0:99");
        assertThat(bench.counts().gaps()).isOne();
    }
}
