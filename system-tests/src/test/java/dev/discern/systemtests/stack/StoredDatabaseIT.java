package dev.discern.systemtests.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.discern.stack.Child;
import dev.discern.stack.LocalStack;
import dev.discern.stack.Part;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Checkout;
import dev.discern.systemtests.Programs;
import dev.discern.systemtests.SharedStack;
import org.junit.jupiter.api.Test;

class StoredDatabaseIT {
    @Test
    void aDatabaseOfTheFirstSchemaOpensAndOneOfANewerIsRefused() throws Exception {
        Checkout.tool("psql");
        try (LocalStack stack = LocalStack.start(SharedStack.options("stored").only(Part.KAFKA, Part.POSTGRES))) {
            Programs.postgres(
                    stack, "psql", "--set=ON_ERROR_STOP=1", "--file=system-tests/src/test/resources/database-1.sql");
            Child service = stack.add(Part.MODEL);
            service.awaitReady();
            Api api = Api.of(stack).at(service);
            String policy = api.get("/api/monitors/gate").ok().path("policy").asText();
            assertThat(api.get("/api/policies/" + policy + "/outline")
                            .ok()
                            .findValues("advice")
                            .toString())
                    .contains("enter");
            assertThat(api.get("/api/jobs/" + policy)
                            .ok()
                            .at("/inputs/model/version")
                            .asInt())
                    .isEqualTo(1);
            assertThat(api.get("/api/models/gate/versions/1/content").text()).contains("surveil");
            assertThat(api.get("/api/tokens/camera").ok().path("role").asText()).isEqualTo("ingest");

            service.kill();
            Programs.postgres(stack, "psql", "--command", """
                    insert into flyway_schema_history values (99, '99', 'Later', 'SQL', 'V99__Later.sql', 1, 'discern', now(), 1, true)
                    """);
            service.start();
            assertThatThrownBy(service::awaitReady).hasMessageContaining("applied migration not resolved locally: 99");
        }
    }
}
