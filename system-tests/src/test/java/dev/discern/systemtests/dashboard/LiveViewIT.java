package dev.discern.systemtests.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.systemtests.Await;
import dev.discern.systemtests.SharedStack;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class LiveViewIT extends InBrowser {
    private static final String FEED_TRACKS = ".feed li .where bdi:first-child";

    private static JsonNode first;

    @Test
    void theLinkSignsInAndLeavesNoTokenInAnyAddress() {
        browser.open("/models");
        browser.awaitText("h1", "Models");
        assertThat(String.valueOf(browser.driver()
                        .executeScript("return performance.getEntriesByType('resource').map((entry) => entry.name)")))
                .contains("/api/session")
                .doesNotContain(api.token());
        browser.driver().navigate().back();
        assertThat(browser.driver().getCurrentUrl()).contains("#/live").doesNotContain(api.token());

        browser.click("Sign out");
        browser.type("input[name=token]", "not-a-token" + Keys.ENTER);
        browser.awaitText("[role=alert]", "not valid");
        browser.type("input[name=token]", api.token() + Keys.ENTER);
        browser.awaitText("nav", "Live", "Models", "Rejected");
    }

    @Test
    void neitherAReloadNorADroppedConnectionLosesADetection() throws IOException {
        String monitor = newMonitor();
        try (Cable cable = new Cable(api.base())) {
            browser.signIn(cable.url(), api.token());
            browser.open("/live/" + monitor);
            browser.awaitText(".feed", "No detections yet");
            intrude(monitor, 0, 5);
            awaitFeed(5);

            cable.plug(false);
            browser.awaitText(".feed", "The connection was lost");
            intrude(monitor, 5, 15);
            Await.that("the detections are raised")
                    .until(() -> api.detections(monitor).size() == 15);
            assertThat(browser.texts(FEED_TRACKS)).hasSize(5);
            cable.plug(true);
            awaitFeed(15);

            intrude(monitor, 15, 30);
            browser.driver().navigate().refresh();
            awaitFeed(30);
            browser.driver().get("about:blank");
        }
    }

    @Test
    void theFeedPausesReachesBackPastABurstAndFilters() {
        String monitor = newMonitor();
        browser.open("/live/" + monitor);
        browser.awaitText(".feed", "No detections yet");

        browser.click("Pause");
        intrude(monitor, 0, 120);
        browser.awaitText(".feed button", "Resume (120 new)");
        assertThat(browser.texts(FEED_TRACKS)).isEmpty();
        browser.click("Resume");
        browser.await(FEED_TRACKS, shown -> assertThat(shown).hasSize(50));
        browser.click("Search further back");
        awaitFeed(120);

        browser.type(".filters [name=track]", "CAM-11");
        browser.await(FEED_TRACKS, shown -> assertThat(shown).hasSize(11).allMatch(name -> name.startsWith("cam-11")));
        browser.open("/live/" + monitor + "?before=2020-01-01T00:00");
        browser.awaitText(".feed", "No detection matches");
    }

    @Test
    void namesStayTextInEveryView() {
        String candidate = "<img src=x onerror=alert(1)>";
        String state = "<script>alert(2)</script>";
        String track = "<b id=planted>a/b?c#d%</b> & 'e'";
        String monitor = SharedStack.uniqueName("names");
        api.deploy(
                monitor,
                MODEL.replace("intruder", candidate).replace("yard", state).replace("watch", "<i>go"));
        pace(monitor, List.of(track), "gate", state);
        api.post(
                        "/api/observations",
                        Map.of("monitor", monitor, "track", track, "seq", 6, "state", "gate", "action", candidate))
                .ok();

        browser.open("/live/" + monitor);
        assertShownAsText(".feed li", candidate, state, track);
        browser.click("Table");
        assertShownAsText(".tracks table", candidate, track, "<i>go");
        browser.on(By.cssSelector(".feed li a"), link -> link.sendKeys(Keys.ENTER));
        assertShownAsText(".track", track, "Identified as " + candidate, "gate → " + state);
        browser.open("/models/" + monitor);
        assertShownAsText(".panel", "Detectable", candidate);
        browser.click("Policy");
        assertShownAsText(".panel table", state, "<i>go");
        browser.open("/rejected?monitor=" + monitor);
        assertShownAsText(".rejections", candidate, track);
    }

    @Test
    void aReaderOnAPhoneSeesEverythingAndCanChangeNothing() {
        String monitor = newMonitor();
        intrude(monitor, 0, 1);
        String reader = api.post("/api/tokens", Map.of("name", monitor, "role", "read"))
                .ok()
                .path("token")
                .asText();
        browser.signIn(api.base(), reader);
        browser.driver()
                .executeCdpCommand(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of("width", 375, "height", 700, "deviceScaleFactor", 1, "mobile", false));
        try {
            Map.of(
                            "/live/" + monitor,
                            "cam-0",
                            "/live/" + monitor + "/cam-0",
                            "9 times as likely",
                            "/models/" + first.path("model").asText(),
                            "Detectable",
                            "/models",
                            "Recent jobs")
                    .forEach((route, text) -> {
                        browser.open(route);
                        browser.awaitText("main", text);
                        assertThat(browser.texts("main button"))
                                .noneMatch(label -> label.matches("(Deploy|Simulate|Synthesise|Choose).*"));
                        assertThat(browser.driver()
                                        .executeScript("return document.documentElement.scrollWidth <= innerWidth"))
                                .as(route + " fits")
                                .isEqualTo(true);
                    });
        } finally {
            browser.driver().executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    /** The monitors share one policy, which spares a job for each. */
    private static String newMonitor() {
        String name = SharedStack.uniqueName("yard");
        if (first == null) {
            first = api.deploy(name, MODEL);
        } else {
            api.activate(name, Map.of("policy", first.path("policy").asText()));
        }
        return name;
    }

    private static void assertShownAsText(String selector, String... names) {
        browser.awaitText(selector, names);
        assertThat(browser.driver().findElements(By.cssSelector("main :is(img, script, i, #planted)")))
                .isEmpty();
    }

    private static List<String> cameras(int from, int to) {
        return IntStream.range(from, to).mapToObj(number -> "cam-" + number).toList();
    }

    private static void intrude(String monitor, int from, int to) {
        pace(monitor, cameras(from, to), "gate", "yard");
    }

    private static void awaitFeed(int tracks) {
        browser.await(FEED_TRACKS, shown -> assertThat(shown).containsExactlyInAnyOrderElementsOf(cameras(0, tracks)));
    }
}
