package dev.discern.systemtests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.cli.Discern;
import dev.discern.formats.Json;
import dev.discern.stack.LocalStack;
import dev.discern.stack.Part;
import dev.discern.systemtests.Programs;
import dev.discern.systemtests.SharedStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsIT {
    private static final String STAYS = "{\"track\":\"t\",\"action\":\"surveil\",\"state\":\"park\"}\n";

    private final LocalStack stack = SharedStack.get();
    private final String name = SharedStack.uniqueName("gate");

    @TempDir
    Path folder;

    @Test
    void deploySendAndWatchFindTheLocalStackAndItsToken() throws IOException {
        JsonNode monitor = Json.mapper()
                .readTree(run("", "deploy", file(Models.COIN), "--name", name, "--idle", "2h", "--seed", "7", "--json")
                        .ok());
        assertThat(monitor.path("idleSeconds").asInt()).isEqualTo(7200);
        assertThat(monitor.path("seed").asInt()).isEqualTo(7);

        Programs.Run sent = run(STAYS + "\n{\"state\":\"park\"}\n" + STAYS.repeat(9), "send", "--monitor", name);
        assertThat(sent.out()).isEqualTo("Sent 10 observations; 1 more could not be used.\n");
        assertThat(sent.err()).contains("line 3", "track");
        assertThat(sent.status()).isEqualTo(Discern.BAD_INPUT);

        assertThat(run("", "watch", name, "--from-start", "--count", "1").ok()).contains("identified", "t: normal (");
    }

    @Test
    void deploySaysWhatIsWrongAndWhatIsNotDetectable() throws IOException {
        String bad = file(Models.COIN.replace("0.7", "seven"));
        Programs.Run refused = run("", "deploy", bad, "--name", name);
        assertThat(refused.err()).startsWith("discern: " + bad + ": line 4");
        assertThat(refused.status()).isEqualTo(Discern.BAD_INPUT);
        assertThat(run("", "deploy", file(Models.TWINS), "--name", name).err()).contains("not detectable");
        assertThat(run(STAYS, "send", "--monitor", "nobody").status()).isEqualTo(Discern.BAD_INPUT);
    }

    @Test
    void aSensorsTokenSendsAndDoesNothingElse() {
        String secret =
                run("", "token", "create", name, "--role", "ingest").ok().strip();
        Map<String, String> sensor =
                Map.of("DISCERN_TOKEN", secret, "DISCERN_SERVER", stack.url().toString());
        Programs.discern(sensor, STAYS, "send", "--monitor", name).ok();
        assertThat(Programs.discern(sensor, "", "token", "list").err()).contains("role admin");
        assertThat(run("", "token", "list").ok()).contains(name);
        run("", "token", "revoke", name).ok();
        assertThat(run("", "token", "list").ok()).doesNotContain(name);
    }

    @Test
    void theLocalTokenGoesToNoOtherAddress() {
        Programs.Run run = run(
                "", "token", "list", "--server", stack.child(Part.MODEL).url().toString());
        assertThat(run.err()).contains("set DISCERN_TOKEN");
    }

    private String file(String content) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "model", ".csv"), content)
                .toString();
    }

    private Programs.Run run(String input, String... args) {
        String[] all = Stream.concat(
                        Stream.of(args), Stream.of("--data", stack.data().toString()))
                .toArray(String[]::new);
        return Programs.discern(Map.of(), input, all);
    }
}
