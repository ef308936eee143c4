package dev.discern.modelservice.store;

import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.util.Arrays;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationState;

/** Refuses a database that a newer version of Discern has migrated, which Flyway lets by. */
@Singleton
class SchemaGuard {
    void check(@Observes @Priority(Interceptor.Priority.PLATFORM_BEFORE) StartupEvent event, Flyway flyway) {
        if (Arrays.stream(flyway.info().applied()).anyMatch(step -> step.getState() == MigrationState.FUTURE_SUCCESS)) {
            throw new IllegalStateException("the database was made by a newer version of Discern; upgrade to open it");
        }
    }
}
