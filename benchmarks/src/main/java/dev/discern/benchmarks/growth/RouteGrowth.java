package dev.discern.benchmarks.growth;

import static dev.discern.formats.Figures.count;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.benchmarks.Client;
import dev.discern.benchmarks.Command;
import dev.discern.benchmarks.Cost;
import dev.discern.benchmarks.Report;
import dev.discern.stack.LocalStack;
import dev.discern.stack.StackOptions;
import java.io.IOException;
import java.io.Writer;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;

/** Goes through the routes, and the commands that call them, with a tenth of the inputs and then with the whole. */
public final class RouteGrowth {
    private static final int STATES = 100_000;
    private static final int ROWS = 2_000_000;
    private static final int TRACKS = 200_000;
    private static final int NAMES = 500;
    private static final int READS = 3;

    private final Path folder;
    private final Client client;
    private final int divisor;
    private final String name;
    private final Map<Step, Cost> costs = new LinkedHashMap<>();
    private String input = "";

    private record Step(String what, String input) {}

    private RouteGrowth(Path folder, Client client, int divisor) {
        this.folder = folder;
        this.client = client;
        this.divisor = divisor;
        name = "part" + divisor;
    }

    public static void run(Path folder, Report report) throws Exception {
        try (LocalStack stack = LocalStack.start(new StackOptions(folder.resolve("stack")))) {
            Client client = new Client(stack);
            // A first, smaller round warms the services, which would otherwise flatter the growth.
            new RouteGrowth(folder, client, 20).measure();
            Map<Step, Cost> tenth = new RouteGrowth(folder, client, 10).measure();
            new RouteGrowth(folder, client, 1)
                    .measure()
                    .forEach((step, cost) ->
                            report.growth(step.what, step.input, Objects.requireNonNull(tenth.get(step)), cost));
        }
    }

    private Map<Step, Cost> measure() throws Exception {
        models();
        logs();
        tracks();
        lists();
        return costs;
    }

    private void models() throws Exception {
        input = "random, " + count(STATES, "state");
        Path file = Shape.RANDOM.write(folder, STATES / divisor, 2);
        String versions = "models/" + name + "/versions";
        time("upload a model", () -> client.send("POST", versions, BodyPublishers.ofFile(file)));
        read("its content", versions + "/1/content");
        read("its outline", versions + "/1/outline");
        Map<String, Object> model = Map.of("model", Map.of("model", name));
        String policy = job("synthesis", model, Map.of());
        for (String part : List.of("artefact", "report", "outline")) {
            read("the policy's " + part, "policies/" + policy + "/" + part);
        }
        job("simulate", model, Map.of("maxTransitions", 1000));
        job("bounds", model, Map.of("horizon", 50));
        job("reach", model, Map.of("candidate", "m0", "target", List.of("s1"), "avoid", List.of("s7")));
        time("put a monitor, until ready", () -> {
            client.send("PUT", "monitors/" + name, Map.of("policy", policy));
            return client.awaitStatus(name, status -> true);
        });
        time("delete the monitor and the model", () -> {
            client.send("DELETE", "monitors/" + name, BodyPublishers.noBody());
            return client.send("DELETE", "models/" + name, BodyPublishers.noBody());
        });
        command("deploy", file, "--name", name);
    }

    private void logs() throws Exception {
        input = count(ROWS, "row") + " of short tracks";
        Path log = Logs.SHORT_TRACKS.write(folder, ROWS / divisor);
        JsonNode stored = time("upload a log", () -> client.send("POST", "files", BodyPublishers.ofFile(log)));
        Map<String, String> file = Map.of("file", stored.get("id").asText());
        job("learn", Map.of("log", file), Map.of());
        job("evaluate", Map.of("log", file, "model", Map.of("model", name + "-learned")), Map.of());
    }

    /** Every other track ends at once, which is a detection, and one observation in a hundred is rejected. */
    private void tracks() throws Exception {
        input = count(TRACKS, "track");
        int tracks = TRACKS / divisor;
        Path observations = folder.resolve("observations.jsonl");
        try (Writer out = Files.newBufferedWriter(observations)) {
            for (int track = 0; track < tracks; track++) {
                String where = track % 100 == 2 ? "\"x\":1,\"y\":1" : "\"state\":\"s1\"";
                out.write("{\"track\":\"t" + track + "\"," + where + ",\"end\":" + (track % 2 == 1) + "}\n");
            }
        }
        command("send", observations, "--monitor", name);
        client.awaitStatus(name, status -> status.get("detections").asInt() == tracks / 2);
        command("watch", name, "--from-start", "--count", tracks / 2);
        String monitor = "monitors/" + name;
        read("a monitor's status", monitor + "/status");
        read("a page of detections", monitor + "/detections?order=newest");
        read("a search of detections that finds none", monitor + "/detections?track=nobody");
        read("a sample of tracks", monitor + "/tracks");
        read("one track", monitor + "/tracks/t0");
        read("the oldest track's steps", monitor + "/tracks/t0/steps");
        read("rejected records", "rejected?monitor=" + name);
        read("metrics", "/q/metrics");
    }

    private void lists() throws Exception {
        input = NAMES + " of each";
        String model = "model,state,action,next,probability\na,s,go,s,1\nb,s,go,s,1\n";
        time("create models and tokens", () -> {
            for (int i = 0; i < NAMES / divisor; i++) {
                client.send("POST", "models/" + name + "-" + i + "/versions", BodyPublishers.ofString(model));
                client.send("POST", "tokens", Map.of("name", name + "-" + i, "role", "read"));
            }
            return true;
        });
        read("list models", "models");
        read("list tokens", "tokens");
    }

    /** Gives the job's id once it is done. */
    private String job(String kind, Map<String, ?> inputs, Map<String, ?> options) throws Exception {
        Map<String, Object> job = new LinkedHashMap<>(Map.of("kind", kind, "inputs", inputs, "options", options));
        if (kind.equals("learn")) {
            job.put("saveAs", name + "-learned");
        }
        JsonNode ended = time(
                "`" + kind + "` job",
                () -> client.await(
                        "jobs/" + client.send("POST", "jobs", job).get("id").asText(), answer -> answer.has("ended")));
        if (!ended.get("status").asText().equals("done")) {
            throw new IOException("a job failed: " + ended);
        }
        return ended.get("id").asText();
    }

    private void command(String command, Object... args) throws IOException, InterruptedException {
        Object[] words = new Object[args.length + 2];
        words[0] = command;
        words[1] = "--data=" + client.stack().data();
        System.arraycopy(args, 0, words, 2, args.length);
        costs.put(new Step("`" + command + "`", input), Command.discern("1g", words));
    }

    /** Keeps the best of a few. */
    private void read(String what, String route) throws Exception {
        for (int turn = 0; turn < READS; turn++) {
            time(what, () -> client.get(route));
        }
    }

    private <T> T time(String what, Callable<T> work) throws Exception {
        long start = System.nanoTime();
        T result = work.call();
        costs.merge(
                new Step(what, input),
                new Cost(Cost.since(start), 0),
                (before, now) -> now.seconds() < before.seconds() ? now : before);
        return result;
    }
}
