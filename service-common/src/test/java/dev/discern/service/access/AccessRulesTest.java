package dev.discern.service.access;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessRulesTest {
    @ParameterizedTest
    @CsvSource({
        "GET, /, ''",
        "GET, /js/app.js, ''",
        "GET, /q/health/ready, ''",
        "GET, /q/metrics, read or admin",
        "GET, /q/openapi.json, read or admin",
        "GET, /api/models/park, read or admin",
        "GET, /api/session, read or ingest or admin",
        "POST, /api/observations, ingest or admin",
        "POST, /, admin",
        "DELETE, /api/models/park, admin",
        "GET, /api/tokens, admin",
        "GET, /api;x/tokens, admin",
        "GET, /;x/api/tokens, admin",
        "GET, /%61pi/tokens, admin",
        "GET, /api/%74okens, admin",
        "GET, /q/anything, admin"
    })
    void eachRequestNeedsItsRole(String method, String path, String roles) {
        assertThat(AccessRules.describe(AccessRules.allowed(method, path))).isEqualTo(roles);
    }
}
