package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.ReportPage.await;
import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.PublishedRatio;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

/** What the page shows, in a real browser. */
class HtmlReportIT {
  /** Returns the cells that reach out of their table's place, and the page's own overflow. */
  private static final String CUT_OFF =
      """
      const cut = all(".scroll td").filter((cell) => cell.checkVisibility() && cell.textContent).filter((cell) => {
        const text = document.createRange();
        text.selectNodeContents(cell);
        return text.getBoundingClientRect().right > cell.closest(".scroll").getBoundingClientRect().right + 1;
      });
      return cut.map((cell) => cell.textContent).join() + (root.scrollWidth > innerWidth ? "the page" : "");
      """;

  @RegisterExtension final ReportPage page = new ReportPage();
  @TempDir Path folder;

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

  @ParameterizedTest
  @CsvSource({"390, light, a b", "390, dark, a c d e b", "1300, light, a"})
  void everyChartAndFigureIsWithinTheWindow(int width, String scheme, String contenders)
      throws IOException {
    page.open(sweep(2, 3, contenders.split(" ")), folder, width, scheme);

    assertThat(page.findAll("#sweeps .chart, #s0 .chart"))
        .hasSize(2 + 7)
        .allSatisfy(page::awaitDrawn);
    page.findAll("#ratios .chart")
        .forEach(
            chart -> {
              page.script(
                  "select(all('#ratios .switch button')[all('#ratios .chart').indexOf(arguments[0])])",
                  chart);
              page.awaitDrawn(chart);
            });
    page.find("#s0 .split summary").click();
    await(() -> page.script(CUT_OFF).equals(""));
    assertThat(
            page.script(
                "return all('.wrapped td.figure').every((cell) => !cell.textContent || getComputedStyle(cell, '::before').content.includes(cell.dataset.label))"))
        .as("a figure that has left its column names it")
        .isEqualTo(true);
    assertThat(page.find("html").getCssValue("color-scheme")).isEqualTo(scheme);
  }

  @Test
  void figuresAgreeWithTheirRatioAndNoneCanBeMisread() throws IOException {
    // Merged, a's p99 would be its worst repeat's 8 ms.
    Consumer<TrialBuilder> uneven =
        trial -> trial.latency = TrialBuilder.latency(20_000, 1_000_000L << trial.repeat());
    Consumer<TrialBuilder> even = trial -> trial.latency = TrialBuilder.latency(20_000, 1_000_000);
    page.open(
        run(
            List.of(
                repeats("s", "a", uneven, 100, 100, 800), repeats("s", "b", even, 100, 100, 100),
                repeats("wild", "a", 1e6, 1e3), repeats("wild", "b", 1e4, 1e5))),
        folder,
        1300,
        "light");

    assertThat(page.find("#s0 table").getText()).contains("typical p99 4.00 ms 1.00 ms 4.00×");
    assertThat(page.figure("Ratio of throughput: a over b").getText())
        .contains("[too wide]", "log scale");
    assertThat(page.figure("Latency of put, per key").getText()).contains("log scale");
    assertThat(page.find("main").getText()).doesNotContainPattern("\\de[-+]\\d");
    assertThat(
            page.script(
                """
                const right = (shape) => shape.getBoundingClientRect().right;
                const mean = all("text", arguments[0]).findLast((text) => text.textContent === "200");
                return mean.getBoundingClientRect().left > Math.max(...all(".chart path", arguments[0]).map(right));
                """,
                page.figure("Throughput")))
        .as("a bar's mean stands clear of the dots")
        .isEqualTo(true);
  }

  @Test
  void anInterruptedSweepShowsWhatIsMissingAndWhy() throws IOException {
    Results whole = sweep(3, 2, "a", "b");
    List<Trial> finished =
        whole.trials().stream()
            .filter(trial -> trial.scenario().endsWith("2") && trial.contender().equals("a"))
            .toList();
    page.open(Results.of(whole.run(), whole.environment(), finished), folder, 1300, "light");
    WebElement figure = page.figure("sweep: put throughput");

    assertThat(figure.getText())
        .contains("threads=1 (not run), threads=2 (b not run) and threads=3 (not run)");
    assertThat(figure.findElements(By.xpath(".//*[name() = 'text'][. = '×']"))).hasSize(5);
    page.awaitTooltip(figure, 2, "threads 3", "a: not run", "b: not run");
    assertThat(page.find("main").getText())
        .contains(
            "the run ended before sweep/threads=1 and sweep/threads=3",
            "sweep/threads=3 not run",
            "not measured: not run");
  }

  @Test
  void manyContendersHaveAColourEachAndALabelStaysText() throws IOException {
    String label = "</script><u>{a|b}\"";
    page.open(
        sweep(2, 2, (label + " c d e f g h i j k l m n b").split(" ")), folder, 1300, "light");
    WebElement figure = page.figure("sweep: put throughput");

    page.awaitTooltip(figure, 0, label + ": ");
    assertThat(figure.findElements(By.cssSelector(".legend path[fill]")))
        .extracting(mark -> mark.getCssValue("fill"))
        .hasSize(14)
        .doesNotHaveDuplicates();
    assertThat(page.find("h1").getText()).startsWith(label + ", c");
    assertThat(page.findAll("u")).isEmpty();
    assertThat(page.script(CUT_OFF)).isEqualTo("");
  }

  @Test
  void aReportOf2000TrialsDrawsOnlyWhatIsLookedAt() throws IOException {
    page.open(sweep(200, 5, "a", "b"), folder, 1300, "light");
    page.script("location.hash = 's199'");
    page.awaitDrawn(page.find("#s199 .chart"));

    assertThat(page.findAll("#scenarios .chart svg")).hasSizeLessThan(20);
  }
}
