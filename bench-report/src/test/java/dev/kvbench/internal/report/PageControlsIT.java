package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.ReportPage.await;
import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Sample;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.print.PrintOptions;

/** What a reader does with the page: point, hide, follow, save and print. */
class PageControlsIT {
  private static final int FIRST_COLOUR = 0xff0072b2;
  private static final int SECOND_COLOUR = 0xffd55e00;

  @RegisterExtension final ReportPage page = new ReportPage();
  @TempDir Path folder;

  /**
   * A mix. a does 100, 300 and 500 a second in steps of 1 s; b does 40 and 80 in steps of 0.7 s.
   */
  private static Results pair() {
    List<List<Trial>> sides = new ArrayList<>();
    for (String scenario : List.of("one", "two")) {
      sides.add(
          repeats(
              scenario,
              "a",
              mix(3, sample(1, 100), sample(2, 400), sample(3, 900))
                  .andThen(trial -> trial.otherLoad = scenario.equals("one") ? 0.5 : 0),
              290,
              300,
              310));
      sides.add(repeats(scenario, "b", mix(1.4, sample(0.7, 28), sample(1.4, 84)), 60, 60, 60));
    }
    return run(sides);
  }

  private static Consumer<TrialBuilder> mix(double seconds, Sample... series) {
    return trial -> {
      trial.seconds = seconds;
      trial.series = List.of(series);
      trial.mix =
          new TreeMap<>(Map.of("get", trial.share(0.5, 1000), "put", trial.share(0.5, 2000)));
    };
  }

  private static Sample sample(double seconds, long operations) {
    return new Sample(seconds, operations, null, null, null, null);
  }

  @Test
  void aTooltipOverTimeGivesEveryContendersStepWithItsUnit() throws IOException {
    page.open(pair(), folder, 1300, "light");
    WebElement figure = page.figure("Throughput over time");

    assertThat(figure.getText()).contains("Operations a second, get and put together.");
    page.awaitTooltip(figure, 1.1, "a: 300/s", "b: 80/s");
    page.awaitTooltip(figure, 0.8, "a: 100/s", "b: 80/s");
    page.awaitTooltip(figure, 2.1, "a: 500/s", "b: finished");
  }

  @Test
  void aContenderHiddenByKeyboardStaysHiddenInTheImageAndInAnotherTheme() throws IOException {
    page.open(pair(), folder, 1300, "light");
    WebElement figure = page.figure("Throughput over time");
    page.script("arguments[0].focus()", figure.findElement(By.className("save")));
    new Actions(page.browser()).sendKeys(Keys.TAB, Keys.TAB, Keys.SPACE).perform();

    assertThat(page.saveImage(figure, folder.resolve("one-throughput-over-time.png")))
        .contains(FIRST_COLOUR)
        .doesNotContain(SECOND_COLOUR);
    page.find("#theme").click();
    assertThat(
            page.figure("Throughput over time")
                .findElement(By.className("chart"))
                .getDomProperty("innerHTML"))
        .contains("#56b4e9")
        .doesNotContain("#f28a3c", "#d55e00");
  }

  @Test
  void marksAndRatiosLeadToTheirPlacesEveryTime() throws IOException {
    page.open(pair(), folder, 1300, "light");
    for (String place :
        List.of(
            "#summary .lead",
            "#summary td",
            "#ratios figcaption",
            "#ratios + section td",
            "#s0 figcaption")) {
      page.find(place + " .marks a").click();
      awaitInWindow("li:target");
      assertThat(page.find("li:target").getText())
          .contains("a: other processes were using the CPU");
    }
    for (int click = 0; click < 2; click++) {
      page.script("document.getElementById('s1').open = false");
      clickInRatios("two");
      awaitInWindow("#s1[open]");
    }
    clickInRatios("(1)");
    awaitInWindow("#n1:target");
  }

  private void clickInRatios(String text) {
    WebElement label =
        page.figure("Ratio of throughput: a over b")
            .findElement(By.xpath(".//*[name() = 'text'][. = '" + text + "']"));
    new Actions(page.browser(), Duration.ZERO).click(label).perform();
  }

  private void awaitInWindow(String selector) {
    await(
        () ->
            (Boolean)
                page.script(
                    "const top = document.querySelector(arguments[0])?.getBoundingClientRect().top; return top > -1 && top < innerHeight",
                    selector));
  }

  @Test
  void aDarkPageIsPrintedDarkOnLightAndStaysDark() throws IOException {
    page.open(pair(), folder, 1300, "dark");
    page.script(
        """
        addEventListener("beforeprint", () => window.printed = [
          getComputedStyle(document.body).color,
          ...new Set(all(".chart svg text").map((text) => text.getAttribute("fill"))),
          `undrawn ${all("#scenarios .chart").filter((chart) => !chart.querySelector("svg")).length}`,
        ].sort().join(" "));
        """);
    page.browser().print(new PrintOptions());

    assertThat(page.script("return window.printed"))
        .isEqualTo("#0b62a4 #1b2029 #5b6574 rgb(27, 32, 41) undrawn 0");
    assertThat(page.find("html").getCssValue("color-scheme")).isEqualTo("dark");
  }
}
