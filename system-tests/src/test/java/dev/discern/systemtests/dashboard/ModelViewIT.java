package dev.discern.systemtests.dashboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.discern.systemtests.Checkout;
import dev.discern.systemtests.SharedStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

class ModelViewIT extends InBrowser {
    @Test
    void fromAnUploadToADetectionOnScreenAndBackAVersion() {
        String name = SharedStack.uniqueName("yard");
        browser.click("Models");
        uploadAndDeploy(name, MODEL, 1);

        pace(name, List.of("cam-7"), "gate", "yard");
        browser.awaitText(".feed li", "intruder", "cam-7");
        browser.awaitDrawing(".map canvas + canvas");
        browser.on(By.cssSelector(".feed li a"), WebElement::click);
        browser.awaitText(".track", "Identified as intruder", "gate → yard", "9 times as likely", "99.9%");
        browser.awaitDrawing(".chart canvas");

        browser.open("/live/" + name);
        browser.click("Simulate targets");
        browser.type("dialog [name=interval]", "50");
        browser.click("Start");
        browser.awaitText(".feed li", "-normal", "-intruder");
        browser.click("Stop targets");
        browser.awaitText(".heading button", "Simulate targets");
        assertThat(api.get("/api/monitors/" + name + "/simulation")
                        .ok()
                        .path("running")
                        .asBoolean())
                .isFalse();

        browser.open("/models/" + name);
        uploadAndDeploy(name, MODEL.replace("0.9", "0.8").replace("0.1", "0.2"), 2);
        browser.open("/models/" + name);
        browser.click("Roll back");
        browser.click("Roll back");
        browser.awaitText("aside", "Version 1, since");
        assertThat(api.get("/api/monitors/" + name).ok().path("version").asInt())
                .isEqualTo(1);
    }

    @Test
    void anErrorIsShownAtItsLine() {
        browser.click("Models");
        browser.drop("broken.csv", MODEL.replace("yard,0.9", "yard,often"));
        browser.click("Upload");

        browser.awaitText("dialog [role=alert]", "Line 5: ", "often");
        assertThat(browser.texts(".at-fault code")).containsExactly("intruder,gate,watch,yard,often");
        api.get("/api/models/broken").problem(404);
    }

    @Test
    void eachKindOfReportIsDrawn() {
        String name = SharedStack.uniqueName("example");
        api.synthesise(
                name,
                Checkout.file("examples/cases/detectability/paper-example-1.csv"),
                Map.of("initial", Map.of("1", 1)));
        browser.open("/models/" + name);
        browser.awaitText(".panel", "Not detectable", "m1: 0.7", "m2: 0.4");
        browser.awaitDrawing(".map canvas + canvas");

        name = SharedStack.uniqueName("yard");
        api.synthesise(name, MODEL, Map.of());
        browser.open("/models/" + name + "?tab=simulation");
        run("Simulate");
        browser.awaitText(".panel", "Transitions to verdict", "Found intruder");
        browser.awaitDrawing(".chart canvas");

        browser.click("Error bounds");
        run("Compute");
        browser.awaitText(".panel", "the error is at most 0.02", "normal and intruder");
        browser.awaitDrawing(".chart canvas");

        browser.click("Reach-avoid");
        browser.click("Solve");
        browser.type("dialog [name=target]", "yard");
        browser.type("dialog [name=horizon]", "2");
        browser.click("Solve");
        // Within two steps a normal target gets there with 0.1 + 0.9 * 0.1.
        browser.awaitText(".panel tbody", "gate watch");
        assertThat(browser.texts(".panel tbody tr:first-child .number"))
                .hasSize(2)
                .allSatisfy(bound -> assertThat(Double.parseDouble(bound)).isCloseTo(0.19, within(1e-6)));
        browser.awaitDrawing(".map canvas");
    }

    @Test
    void aLogIsLearnedFromAndEvaluatedOn(@TempDir Path folder) throws IOException {
        String name = SharedStack.uniqueName("log");
        browser.click("Models");
        browser.drop(name + ".csv", log(1));
        browser.click("Upload");
        browser.awaitText(".panel", "held out", "normal 200", "intruder 200");

        Path other = Files.writeString(folder.resolve("other.csv"), log(2));
        browser.click("Evaluation");
        browser.click("Evaluate");
        browser.on(By.cssSelector("dialog [type=file]"), input -> input.sendKeys(other.toString()));
        browser.click("Evaluate");
        browser.awaitText(".panel", "By class", "400 tracks of other.csv");
        browser.awaitDrawing(".chart canvas");
    }

    @Test
    void aRunningJobShowsItsProgressAndCanBeCancelled() {
        String name = SharedStack.uniqueName("patrol");
        api.post("/api/models/" + name + "/versions", Checkout.file("examples/cases/scenarios/patrol.csv"))
                .ok();
        browser.open("/models/" + name + "?tab=simulation");
        browser.click("Simulate");
        browser.type("dialog [name=tracks]", "10000000");
        browser.click("Simulate");
        browser.awaitText(".panel .progress", "Simulating");

        browser.click("Cancel job");

        browser.awaitText(".panel", "This job was cancelled");
        assertThat(api.get("/api/jobs?model=" + name).ok().at("/items/0/status").asText())
                .isEqualTo("cancelled");
    }

    private static void uploadAndDeploy(String name, String model, int version) {
        browser.drop(name + ".csv", model);
        browser.click("Upload");
        browser.awaitText(".heading", "Version " + version);
        browser.awaitText(".panel", "Detectable");
        browser.click("Deploy");
        browser.click("Deploy");
        browser.awaitText(".live .heading", "Monitoring", "version " + version, "Is each target normal or intruder?");
    }

    /** Opens a job's dialog, and accepts its defaults. */
    private static void run(String verb) {
        browser.click(verb);
        browser.click(verb);
    }

    private static String log(long seed) {
        Random random = new Random(seed);
        StringBuilder log = new StringBuilder("track,label,state\n");
        for (int track = 0; track < 400; track++) {
            boolean intrudes = track % 2 == 1;
            for (int step = 0; step < 12; step++) {
                String state = random.nextDouble() < (intrudes ? 0.8 : 0.2) ? "yard" : "gate";
                log.append("t%d,%s,%s\n".formatted(track, intrudes ? "intruder" : "normal", state));
            }
        }
        return log.toString();
    }
}
