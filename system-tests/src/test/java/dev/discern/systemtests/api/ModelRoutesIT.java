package dev.discern.systemtests.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.SharedStack;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelRoutesIT {
    private final Api api = SharedStack.api();
    private final String name = SharedStack.uniqueName("gate");
    private final String versions = "/api/models/" + name + "/versions";

    @ParameterizedTest
    @ValueSource(strings = {"application/x-www-form-urlencoded", "text/csv", "application/json", "application/gzip"})
    void aFileIsKeptAsItWasSentWhateverItsContentType(String type) throws IOException {
        byte[] packed = gzip(out -> out.write(Models.COIN.getBytes(UTF_8)));
        JsonNode version = api.send(
                        api.request(versions).header("Content-Type", type).POST(BodyPublishers.ofByteArray(packed)))
                .ok();
        assertThat(version.path("candidates").toString()).isEqualTo("[\"normal\",\"intruder\"]");
        assertThat(version.path("digest").asText()).isEqualTo(DigestUtils.sha256Hex(packed));
        assertThat(api.send(api.request(versions + "/1/content"), BodyHandlers.ofByteArray())
                        .body())
                .isEqualTo(packed);
    }

    @Test
    void versionsAreNumberedListedAndDeleted() {
        assertThat(api.post(versions, Models.COIN).status()).isEqualTo(201);
        assertThat(api.post(versions, Models.COIN).status()).isEqualTo(200);
        api.post(versions, Models.TWINS).ok();
        assertThat(api.get(versions).ok().findValuesAsText("version")).containsExactly("2", "1");
        assertThat(api.get(versions + "?limit=1").ok().path("next").asInt()).isEqualTo(1);
        assertThat(api.get(versions + "/1/outline").ok().toString()).contains("park", "intruder");
        assertThat(api.get("/api/models").ok().findValuesAsText("name")).contains(name);

        api.delete(versions + "/2").ok();
        assertThat(api.post(versions, Models.TWINS).ok().path("version").asInt())
                .isEqualTo(3);
        api.delete("/api/models/" + name).ok();
        assertThat(api.get("/api/models/" + name).problem(404)).contains(name);
    }

    @Test
    void aBadModelNamesItsLineAndIsNotStored() {
        Api.Reply reply =
                api.post(versions, Models.COIN.replace("normal,park,surveil,gate,0.3", "normal,park,surveil,gate,-3"));
        assertThat(reply.problem(400)).contains("line 5", "normal", "park", "surveil");
        assertThat(reply.json().path("line").asInt()).isEqualTo(5);
        api.get("/api/models/" + name).problem(404);
    }

    @Test
    void everyMistakeIsAProblem() {
        api.get("/api/nothing").problem(404);
        api.get("/api/jobs/not-an-id").problem(404);
        api.put("/api/models", "{}").problem(405);
        api.get("/api/models?limit=many").problem(400);
        api.get("/api/models?limit=0").problem(400);
        assertThat(api.post(versions, "").problem(400)).contains("empty");
        assertThat(api.post("/api/models/" + "n".repeat(101) + "/versions", Models.COIN)
                        .problem(400))
                .contains("1 to 100");
        assertThat(api.post("/api/jobs", "{\"kind\":").problem(400)).contains("not valid JSON");
        assertThat(api.post("/api/jobs", "").problem(400)).contains("JSON object");
        assertThat(api.post("/api/jobs", "{\"kind\":\"guess\"}").problem(400)).contains("synthesis");
        assertThat(api.post("/api/jobs", "{\"knd\":1}").problem(400)).contains("unknown field \"knd\"");
        assertThat(api.post("/api/jobs", "{\"options\":" + "[".repeat(100_000)).problem(400))
                .contains("nesting");
        assertThat(api.post("/api/jobs", " ".repeat(17 << 20)).problem(413)).contains("16 MB");
        assertThat(api.put("/api/monitors/m", "{}").problem(400)).contains("policy");
    }

    @Test
    void aBodyOfUnknownLengthIsBoundedToo() {
        byte[] blanks = " ".repeat(17 << 20).getBytes(UTF_8);
        api.send(api.request("/api/jobs").POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(blanks))))
                .problem(413);
    }

    @Test
    void aPolicyStaysWhileAnyRevisionOfAMonitorUsesIt() {
        String first = api.synthesise(name, Models.COIN, Map.of());
        String second = api.synthesise(name, Models.COIN, Map.of("threshold", 0.9));
        String monitor = "/api/monitors/" + name;
        for (String policy : List.of(first, second, second)) {
            api.put(monitor, Map.of("policy", policy)).ok();
        }
        assertThat(api.get(monitor + "/revisions").ok().findValuesAsText("policy"))
                .containsExactly(second, first);
        assertThat(api.get("/api/policies/" + second + "/outline")
                        .ok()
                        .at("/groups/0/threshold")
                        .asDouble())
                .isEqualTo(0.9);

        for (String inUse : List.of("/api/policies/" + first, versions + "/1", "/api/models/" + name)) {
            assertThat(api.delete(inUse).problem(409)).contains("the monitor \"" + name + "\"");
        }
        assertThat(api.put(monitor, Map.of("policy", first))
                        .ok()
                        .path("revision")
                        .asInt())
                .isEqualTo(3);

        api.delete(monitor).ok();
        api.delete("/api/policies/" + first).ok();
        assertThat(api.get("/api/policies?model=" + name).ok().findValuesAsText("id"))
                .containsExactly(second);
        api.delete("/api/models/" + name).ok();
        api.get("/api/policies/" + second).problem(404);
    }

    private static byte[] gzip(IOConsumer<OutputStream> writer) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            writer.accept(out);
        }
        return packed.toByteArray();
    }
}
