package dev.discern.systemtests.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.systemtests.Await;
import dev.discern.systemtests.Checkout;
import java.io.File;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.logging.Level;
import org.apache.commons.lang3.StringUtils;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The installed Chromium, used as a person would: every step waits until the page is ready for it. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final ChromeDriver driver;

    /** Naming both programs keeps Selenium from fetching its own. */
    Browser() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Checkout.tool("chromium"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--window-size=1366,900")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
        if ("root".equals(System.getProperty("user.name"))) {
            // Chromium does not start as root otherwise.
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, Level.WARNING.getName()));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(new File(Checkout.tool("chromedriver")))
                        .build(),
                options);
    }

    ChromeDriver driver() {
        return driver;
    }

    /** Opens the link that the command line prints, in a fresh page. */
    void signIn(URI base, String token) {
        driver.get("about:blank");
        driver.get(base.resolve("/") + "#token=" + token);
        awaitText("#sign-out", "Sign out");
    }

    void open(String route) {
        driver.executeScript("location.hash = arguments[0]", route);
    }

    /** Presses a button or follows a link; one in a dialog, if that is open. */
    void click(String label) {
        String scope = texts("dialog").isEmpty() ? "" : "//dialog";
        By by = By.xpath(scope + "//*[self::button or self::a][not(@disabled)][starts-with(., '" + label + "')]");
        on(by, WebElement::click);
    }

    void type(String selector, CharSequence text) {
        on(By.cssSelector(selector), element -> {
            element.clear();
            element.sendKeys(text);
        });
    }

    void on(By by, Consumer<WebElement> action) {
        Await.that("the page offers " + by)
                .atMost(PATIENCE)
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(() -> action.accept(driver.findElement(by)));
    }

    /** Drags a file onto the drop zone. */
    void drop(String name, String content) {
        on(By.className("drop-zone"), zone -> driver.executeScript("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([arguments[2]], arguments[1]));
                arguments[0].dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
                """, zone, name, content));
        awaitText("dialog", name);
    }

    /** What can be read in each match that is shown, at one instant. */
    List<String> texts(String selector) {
        Object texts = driver.executeScript("""
                return [...document.querySelectorAll(arguments[0])]
                    .filter((node) => node.checkVisibility()).map((node) => node.innerText);
                """, selector);
        return ((List<?>) texts)
                .stream()
                        .map(text -> StringUtils.normalizeSpace(String.valueOf(text)))
                        .toList();
    }

    void await(String selector, Consumer<List<String>> assertion) {
        Await.that(selector).atMost(PATIENCE).untilAsserted(() -> assertion.accept(texts(selector)));
    }

    void awaitText(String selector, String... parts) {
        await(selector, texts -> assertThat(String.join("\n", texts)).contains(parts));
    }

    /** Waits until something is painted on the first canvas that matches. */
    void awaitDrawing(String selector) {
        on(
                By.cssSelector(selector),
                canvas -> assertThat(driver.executeScript("""
                const [canvas] = arguments;
                return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
                """, canvas))
                        .as(selector)
                        .isEqualTo(true));
    }

    /** Script errors and breaches of the content security policy since the last call. The API's refusals are not. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.matches("\\S+/api/\\S+ - Failed to load resource.*"))
                .filter(message -> !message.contains("willReadFrequently"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
