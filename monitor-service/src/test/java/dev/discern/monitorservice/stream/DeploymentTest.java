package dev.discern.monitorservice.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.formats.topics.Topics;
import org.junit.jupiter.api.Test;

class DeploymentTest extends OnBench {
    @Test
    void observationsWaitInOrderForTheirMonitorAndThenForItsPolicy() {
        bench.monitors.clear();
        bench.sendJson(null, "{'monitor':'coin','track':'a','state':'heads'}");
        bench.pass(5);
        bench.define("coin", "id1", 1, "p2");
        bench.sendJson(null, "{'monitor':'coin','track':'a','state':'tails'}");
        bench.pass(100);
        assertThat(bench.counts().waiting()).isEqualTo(2);
        bench.policies.put("p2", Bench.COIN);
        bench.sendJson(null, "{'monitor':'coin','track':'a','state':'nowhere'}");
        bench.pass(1);
        assertThat(bench.texts(Topics.STEPS, "state")).containsExactly("heads", "tails", "nowhere");
        assertThat(bench.counts().waiting()).isZero();
        assertThat(bench.read(Topics.REJECTED)).isEmpty();
    }

    @Test
    void aMonitorIsCalledMissingOnlyOnceTheDefinitionsAreKnownToLackIt() {
        bench.hearsDefinitions = false;
        bench.sendJson(null, "{'monitor':'typo','track':'a','state':'heads'}");
        bench.pass(100);
        assertThat(bench.read(Topics.REJECTED)).isEmpty();
        bench.hearsDefinitions = true;
        bench.pass(1);
        assertThat(bench.texts(Topics.REJECTED, "reason")).containsExactly("there is no monitor \"typo\"");
    }

    @Test
    void aFullWaitingRoomAsksForAPauseUntilItHasDrained() {
        bench.define("coin", "id1", 2, "p2");
        for (int seq = 0; seq < 20; seq++) {
            bench.send("a", seq, "heads");
        }
        assertThat(bench.capacity.isWaitingFull()).isTrue();
        bench.policies.put("p2", Bench.COIN);
        bench.pass(1);
        assertThat(bench.capacity.isWaitingFull()).isFalse();
        assertThat(bench.steps()).hasSize(20);
    }

    @Test
    void aRunningTrackKeepsItsPolicyAndDoesNotWaitForTheNewOne() {
        bench.send("old", 0, "heads");
        bench.define("coin", "id1", 2, "p2");
        bench.send("new", 0, "heads", "'end':true");
        bench.send("old", 1, "heads", "'end':true");
        assertThat(bench.texts(Topics.DETECTIONS, "policy")).containsExactly("p1");
        bench.policies.put("p2", Bench.COIN);
        bench.pass(1);
        assertThat(bench.texts(Topics.DETECTIONS, "policy")).containsExactly("p2");
        assertThat(bench.counts().observations()).isEqualTo(3);
    }

    @Test
    void aPolicyThatCanNeverLoadRejectsItsObservations() {
        bench.define("coin", "id1", 2, "damaged");
        bench.send("a", 0, "heads");
        assertThat(bench.texts(Topics.REJECTED, "reason")).containsExactly("the policy is damaged");
    }

    @Test
    void aNewMonitorOfAnOldNameInheritsNothing() {
        bench.send("a", 0, "heads");
        bench.send("b", 0, "heads");
        bench.pass(1);
        bench.define("coin", "id2", 1, "p1");
        bench.send("a", 0, "heads");
        bench.pass(1);
        assertThat(bench.steps()).containsExactly("a:0:0", "b:0:0", "a:0:0");
        assertThat(bench.counts().observations()).isOne();
        assertThat(bench.capacity.liveTracks()).isOne();
    }

    @Test
    void deletingAMonitorFreesAllOfItsState() {
        bench.send("a", 0, "heads");
        bench.monitors.clear();
        bench.pass(2);
        assertThat(bench.capacity.stateBytes().sum()).isZero();
        assertThat(bench.read(Topics.DETECTIONS)).isEmpty();
    }
}
