package dev.kvbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kvbench.internal.result.Results;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A report in the one browser that all tests share. Its console and network must stay silent. */
final class ReportPage implements BeforeEachCallback, AfterEachCallback {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private ChromeDriver browser;
  private final List<String> opened = new ArrayList<>();

  private record Shared(ChromeDriver browser) implements AutoCloseable {
    @Override
    public void close() {
      browser.quit();
    }
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    browser =
        context
            .getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .computeIfAbsent(Shared.class, key -> new Shared(Browser.start()), Shared.class)
            .browser();
  }

  @Override
  public void afterEach(ExtensionContext context) throws IOException {
    List<String> requests = new ArrayList<>();
    ObjectMapper json = new ObjectMapper();
    for (LogEntry entry : browser.manage().logs().get(LogType.PERFORMANCE)) {
      JsonNode event = json.readTree(entry.getMessage()).path("message");
      if (event.path("method").asText().equals("Network.requestWillBeSent")) {
        requests.add(event.at("/params/request/url").asText());
      }
    }
    assertThat(browser.manage().logs().get(LogType.BROWSER))
        .noneMatch(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue());
    assertThat(requests).filteredOn(url -> !url.startsWith("data:")).isEqualTo(opened);
  }

  ChromeDriver browser() {
    return browser;
  }

  /** Writes the reports into a folder, which also gets the downloads, and opens the page. */
  void open(Results results, Path folder, int width, String scheme) throws IOException {
    Reports.write(results, folder);
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    browser.executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
    String address = folder.resolve("report.html").toUri().toString();
    opened.add(address);
    browser.get(address);
  }

  WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  List<WebElement> findAll(String selector) {
    return browser.findElements(By.cssSelector(selector));
  }

  Object script(String script, Object... arguments) {
    return browser.executeScript(script, arguments);
  }

  /** Returns the first figure with a title, once its chart is drawn. */
  WebElement figure(String title) {
    WebElement figure = browser.findElement(By.xpath("//figure[.//b = '" + title + "']"));
    awaitDrawn(figure.findElement(By.className("chart")));
    return figure;
  }

  /** Scrolls to a chart, and waits for marks in the first contender's colour. */
  void awaitDrawn(WebElement chart) {
    await(
        () ->
            (Boolean)
                script(
                    """
                    arguments[0].scrollIntoView({block: "center"});
                    const first = colour("c0");
                    return arguments[0].querySelector(`svg [stroke="${first}"], svg [fill="${first}"]`) != null
                        && !arguments[0].innerHTML.includes("NaN");
                    """,
                    chart));
  }

  /** Points at a place on a chart's horizontal axis, and waits for a tooltip with these lines. */
  void awaitTooltip(WebElement figure, double place, String... lines) {
    WebElement chart = figure.findElement(By.className("chart"));
    Number offset =
        (Number)
            script(
                "return echarts.getInstanceByDom(arguments[0]).convertToPixel({xAxisIndex: 0}, arguments[1]) - arguments[0].clientWidth / 2",
                chart,
                place);
    new Actions(browser, Duration.ZERO).moveToElement(chart, offset.intValue(), 0).perform();
    await(() -> chart.getText().contains(String.join("\n", lines)));
  }

  /** Saves a figure, and returns the colours of its image. */
  Set<Integer> saveImage(WebElement figure, Path image) throws IOException {
    figure.findElement(By.className("save")).click();
    await(() -> image.toFile().length() > 0);
    BufferedImage pixels = ImageIO.read(image.toFile());
    int width = pixels.getWidth();
    return IntStream.of(pixels.getRGB(0, 0, width, pixels.getHeight(), null, 0, width))
        .filter(pixel -> pixel != 0xffffffff)
        .boxed()
        .collect(Collectors.toSet());
  }

  static void await(BooleanSupplier condition) {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!condition.getAsBoolean()) {
      assertThat(Instant.now()).isBefore(deadline);
      LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
    }
  }
}
