package dev.discern.systemtests.monitor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import dev.discern.formats.Json;
import dev.discern.formats.topics.Topics;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Broker;
import dev.discern.systemtests.Checkout;
import dev.discern.systemtests.SharedStack;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;

class DocumentsIT {
    private static final JsonSchemaFactory SCHEMAS = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7);

    private final Api api = SharedStack.api();
    private final Path folder = Checkout.file("docs/schemas");

    @Test
    void realEventsMeetTheAsyncApiDocumentAndHaveNoFieldThatItLacks() throws IOException {
        Coin coin = Coins.deploy();
        coin.post(coin.verdict("a", "tails")).ok();
        coin.post(List.of(
                        coin.observation("a", 3, "tails").replace("}", ",\"action\":\"fly\"}"),
                        coin.observation("a", 4, "edge").replace("}", ",\"time\":\"2027-01-02T09:30:00Z\"}"),
                        coin.observation("a", 5, "heads").replace("}", ",\"action\":\"toss\",\"end\":true}")))
                .ok();
        coin.awaitDetections(3);
        JsonNode channels =
                Json.mapper().readTree(folder.resolve("asyncapi.json").toFile()).get("channels");
        assertThat(channels).hasSize(4);
        for (JsonNode channel : channels) {
            List<ConsumerRecord<String, String>> records =
                    Broker.of(SharedStack.get()).read(channel.get("address").asText()).stream()
                            .filter(record ->
                                    record.value() != null && record.value().contains('"' + coin.name() + '"'))
                            .toList();
            assertThat(records).isNotEmpty();
            for (ConsumerRecord<String, String> record : records) {
                check(record, channel.get("messages").elements().next());
            }
        }
    }

    @Test
    void detectionsAreKeptForEverAndEveryOtherTopicIsBounded() throws InterruptedException, ExecutionException {
        Map<String, String> kept = new HashMap<>();
        try (Admin admin = Broker.of(SharedStack.get()).admin()) {
            List<ConfigResource> topics = admin.listTopics().names().get().stream()
                    .map(name -> new ConfigResource(ConfigResource.Type.TOPIC, name))
                    .toList();
            admin.describeConfigs(topics)
                    .all()
                    .get()
                    .forEach((topic, settings) -> kept.put(
                            topic.name(),
                            settings.get("cleanup.policy").value().equals("compact")
                                    ? "compacted"
                                    : settings.get("retention.ms").value() + " "
                                            + settings.get("retention.bytes").value()));
        }
        assertThat(kept.remove(Topics.DETECTIONS)).isEqualTo("-1 -1");
        assertThat(kept.remove(Topics.OBSERVATIONS)).isEqualTo("604800000 -1");
        assertThat(kept)
                .containsKeys("discern.rerouted", "discern.monitor-tracks-changelog")
                .allSatisfy((topic, time) -> assertThat(time).matches("compacted|604800000 .*"));
    }

    @Test
    void oneOpenApiDocumentHasTheRoutesOfBothServices() {
        JsonNode document = api.get("/api/openapi.json").ok();
        assertThat(document.get("paths").fieldNames())
                .toIterable()
                .contains("/api/observations", "/api/monitors/{name}/detections", "/api/monitors", "/api/models");
        assertThat(document.findValuesAsText("$ref"))
                .allMatch(reference -> document.at(reference.substring(1)).isObject());
    }

    @Test
    void metricsCountWhatAMonitorDid() {
        Coin coin = Coins.deploy();
        coin.post(coin.verdict("a", "tails")).ok();
        coin.awaitDetections(1);
        assertThat(api.get("/q/metrics").text())
                .contains("discern_observations_total{monitor=\"" + coin.name() + "\"} 3.0")
                .contains("discern_detections_total{monitor=\"" + coin.name() + "\"} 1.0")
                .contains(
                        "discern_rejections_total",
                        "discern_lag ",
                        "discern_live_tracks ",
                        "discern_latency_seconds_bucket");
    }

    @Test
    void pagesMayLoadNothingFromElsewhere() {
        assertThat(api.as(null).get("/").header("Content-Security-Policy"))
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe");
    }

    private void check(ConsumerRecord<String, String> record, JsonNode message) throws IOException {
        Path file = folder.resolve(message.at("/payload/$ref").asText());
        JsonSchema schema = SCHEMAS.getSchema(SchemaLocation.of(file.toUri().toString()));
        JsonNode event = Json.mapper().readTree(record.value());
        assertThat(schema.validate(event)).as(record.value()).isEmpty();
        assertThat(event.fieldNames())
                .toIterable()
                .allMatch(schema.getSchemaNode().get("properties")::has);
        if (message.has("headers")) {
            ObjectNode headers = Json.mapper().createObjectNode();
            record.headers().forEach(header -> headers.put(header.key(), new String(header.value(), UTF_8)));
            assertThat(SCHEMAS.getSchema(message.get("headers")).validate(headers))
                    .isEmpty();
        }
    }
}
