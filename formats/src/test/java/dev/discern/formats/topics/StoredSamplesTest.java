package dev.discern.formats.topics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.policy.Policy;
import dev.discern.formats.Json;
import dev.discern.formats.Source;
import dev.discern.formats.job.JobKind;
import dev.discern.formats.model.ModelFiles;
import dev.discern.formats.policy.PolicyFile;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** What format 1 wrote, which every later version must still open. The samples are never to be regenerated. */
class StoredSamplesTest {
    private static final UUID JOB = UUID.fromString("0f8fad5b-d9cb-469f-a165-70867728950e");

    @Test
    void aMonitorDefinition() throws IOException {
        assertThat(record("monitor", MonitorDefinition.class))
                .isEqualTo(new MonitorDefinition(1, "gate", "m", 3, JOB.toString(), "ab12", -7, 1800, 0.01, 0.001));
    }

    @Test
    void aTokenGrantIsGenuineOnlyForItsOwnHashRoleAndAdminToken() throws IOException {
        TokenGrant grant = record("token", TokenGrant.class);
        String hash = TokenGrant.hash("secret");
        assertThat(grant.role()).isEqualTo(Role.INGEST);
        assertThat(grant.isGenuine(hash, "admin")).isTrue();
        assertThat(grant.isGenuine(hash, "other")).isFalse();
        assertThat(grant.isGenuine(TokenGrant.hash("other"), "admin")).isFalse();
        assertThat(new TokenGrant(1, grant.name(), Role.ADMIN, grant.signature()).isGenuine(hash, "admin"))
                .isFalse();
    }

    @Test
    void aJobsRequestAndResults() throws IOException {
        assertThat(record("request", JobRequest.class)).isEqualTo(new JobRequest(1, JOB, JobKind.SYNTHESIS));
        assertThat(record("done", JobResult.class).done())
                .isEqualTo(new JobResult.Done("Detectable.", true, "/api/jobs/" + JOB + "/artefact", "ab12"));
        assertThat(record("failed", JobResult.class).failed()).isEqualTo(new JobResult.Failed("line 4: no", true, 4L));
    }

    @Test
    void aModelAndItsPolicy() throws IOException {
        Policy policy = sample("gate-1.policy").read(PolicyFile::read);
        assertThat(policy.detectable()).isTrue();
        for (Model model : List.of(ModelFiles.read(sample("gate-1.json")), policy.model())) {
            MultiMdp mdp = model.mdp();
            int park = mdp.states().indexOf("park");
            int surveil = mdp.choiceOf(park, mdp.actions().indexOf("surveil"));
            assertThat(mdp.probability(surveil, mdp.candidates().indexOf("intruder"), mdp.edgeOf(surveil, park)))
                    .isEqualTo(0.25);
            assertThat(model.threshold(0)).isEqualTo(0.95);
        }
        MultiMdp mdp = policy.model().mdp();
        int advised = policy.advise(
                mdp.states().indexOf("gate"),
                CandidateSet.all(2),
                policy.model().prior(),
                0,
                0);
        assertThat(mdp.actions().name(mdp.actionOf()[advised])).isEqualTo("enter");
    }

    @Test
    void aNewerFormatIsRefusedAndANewFieldIsNot() {
        assertThatThrownBy(() -> Records.read("{\"format\":2}", JobRequest.class, 1))
                .hasMessageContaining("format 2", "upgrade");
        assertThat(Records.read("{\"format\":1,\"kind\":\"reach\",\"priority\":1}", JobRequest.class, 1)
                        .kind())
                .isEqualTo(JobKind.REACH);
    }

    private static <T> T record(String name, Class<T> type) throws IOException {
        JsonNode samples = sample("records-1.json").read(Json.mapper()::readTree);
        return Records.read(samples.path(name).toString(), type, 1);
    }

    private static Source sample(String name) {
        return new Source(name, () -> StoredSamplesTest.class.getResourceAsStream("/stored/" + name));
    }
}
