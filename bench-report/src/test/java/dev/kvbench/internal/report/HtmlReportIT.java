package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kvbench.internal.result.PublishedRatio;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Opens reports in a real browser. After each test the console and the network must be silent. */
class HtmlReportIT {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  @TempDir static Path downloads;
  private static ChromeDriver browser;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    browser = Browser.start(downloads);
  }

  @AfterAll
  static void stop() {
    browser.quit();
  }

  @AfterEach
  void nothingWasLoggedOrFetched() throws IOException {
    assertThat(browser.manage().logs().get(LogType.BROWSER))
        .noneMatch(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue());
    List<String> requests = new ArrayList<>();
    for (LogEntry entry : browser.manage().logs().get(LogType.PERFORMANCE)) {
      JsonNode event = new ObjectMapper().readTree(entry.getMessage()).path("message");
      if (event.path("method").asText().equals("Network.requestWillBeSent")) {
        requests.add(event.at("/params/request/url").asText());
      }
    }
    assertThat(requests).filteredOn(url -> !url.startsWith("data:")).containsExactly(page());
  }

  private String page() {
    return folder.resolve("report.html").toUri().toString();
  }

  private static Results sweep(int scenarios, int repeats, String... contenders) {
    Random random = new Random(1);
    List<List<Trial>> sides = new ArrayList<>();
    for (int i = 1; i <= scenarios; i++) {
      String threads = String.valueOf(i);
      for (String contender : contenders) {
        Consumer<TrialBuilder> sampled =
            trial -> {
              trial.sweep = Map.of("threads", threads);
              trial.series = TrialBuilder.series(4, 1e5, 1e5);
            };
        sides.add(
            repeats(
                "sweep/threads=" + i,
                contender,
                sampled,
                random.doubles(repeats, 9e4, 11e4).toArray()));
      }
    }
    return run(
        sides,
        "ext4",
        List.of(
            new PublishedRatio("sweep/threads=1", "work", "put", contenders[0], "b", "Jan", 2)));
  }

  private void open(Results results, int width, String scheme) throws IOException {
    Reports.write(results, folder);
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    browser.get(page());
  }

  private static void await(BooleanSupplier condition) {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!condition.getAsBoolean()) {
      assertThat(Instant.now()).isBefore(deadline);
      LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
    }
  }

  /** Scrolls to a chart, and waits for marks in the first contender's colour. */
  private static void awaitDrawn(WebElement chart) {
    await(
        () ->
            (Boolean)
                browser.executeScript(
                    """
                    arguments[0].scrollIntoView();
                    const first = getComputedStyle(document.documentElement).getPropertyValue("--c0").trim();
                    return arguments[0].querySelectorAll(`svg [stroke="${first}"], svg [fill="${first}"]`).length > 1
                        && !arguments[0].innerHTML.includes("NaN");
                    """,
                    chart));
  }

  @ParameterizedTest
  @CsvSource({"1300, light, a b", "380, dark, a c d e b", "800, light, a"})
  void everyChartIsDrawnWithinTheWindow(int width, String scheme, String contenders)
      throws IOException {
    open(sweep(2, 3, contenders.split(" ")), width, scheme);
    List<WebElement> charts =
        browser.findElements(By.cssSelector("#sweeps .chart, #scenarios .chart"));

    assertThat(charts).hasSize(2 + 2 * 7).allSatisfy(HtmlReportIT::awaitDrawn);
    for (WebElement metric : browser.findElements(By.cssSelector("#ratios .switch button"))) {
      metric.click();
      awaitDrawn(browser.findElement(By.cssSelector("#ratios .panel:not([hidden]) .chart")));
    }
    assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
        .isLessThanOrEqualTo(width);
    assertThat(browser.findElement(By.tagName("html")).getCssValue("color-scheme"))
        .isEqualTo(scheme);
  }

  @Test
  void aChartIsSavedAsAnImage() throws IOException {
    open(sweep(1, 3, "a", "b"), 1300, "light");
    browser.findElement(By.cssSelector("#ratios .save")).click();
    Path image = downloads.resolve("ratio-of-throughput-a-over-b.png");
    await(() -> image.toFile().length() > 0);

    var pixels = ImageIO.read(image.toFile());
    assertThat(
            IntStream.of(
                    pixels.getRGB(
                        0, 0, pixels.getWidth(), pixels.getHeight(), null, 0, pixels.getWidth()))
                .anyMatch(pixel -> pixel == 0xff0072b2))
        .as("the first contender's colour is in the image")
        .isTrue();
  }

  @Test
  void aLabelStaysTextInChartsAndTooltips() throws IOException {
    String label = "</script><u>{a|b}\"";
    open(sweep(2, 3, label, "b"), 1300, "light");
    WebElement chart = browser.findElement(By.cssSelector("#sweeps .chart"));
    awaitDrawn(chart);
    new Actions(browser).moveToElement(chart).perform();
    await(() -> chart.getText().contains(label + ": "));

    assertThat(browser.findElement(By.tagName("h1")).getText()).isEqualTo(label + " against b");
    assertThat(browser.findElements(By.tagName("u"))).isEmpty();
  }

  @Test
  void aReportOf2000TrialsDrawsOnlyWhatIsLookedAt() throws IOException {
    open(sweep(200, 5, "a", "b"), 1300, "light");
    browser.executeScript("location.hash = 's199'");
    awaitDrawn(browser.findElement(By.cssSelector("#s199 .chart")));

    assertThat(browser.findElements(By.cssSelector("#scenarios .chart svg"))).hasSizeLessThan(20);
  }
}
