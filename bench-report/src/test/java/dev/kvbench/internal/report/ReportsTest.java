package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.PublishedRatio;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Transactions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogReader;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportsTest {
  private static final Results PAIR =
      run(
          List.of(
              repeats("write", "a", 1.99e6, 2e6, 2.01e6), repeats("write", "b", 1e6, 1e6, 1e6)));

  @TempDir Path folder;

  private String written(Results results, String name) throws IOException {
    Reports.write(results, folder);
    return Files.readString(folder.resolve(name));
  }

  private List<CSVRecord> csv(Results results) throws IOException {
    try (CSVParser parser =
        CSVParser.parse(
            written(results, "results.csv"), CSVFormat.RFC4180.builder().setHeader().get())) {
      return parser.getRecords();
    }
  }

  @Test
  void theTerminalShowsBothSidesAndTheVerdictInAsciiInAnyLocale() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("ar-EG"));
    try {
      assertThat(Reports.terminal(PAIR))
          .containsPattern("write +put +2.00M +1.00M +2.00x \\[1.98, 2.02] faster")
          .containsPattern("put, settled +1.00M +500k")
          .containsPattern("a +key +5.00 us")
          .contains("a is 2.00x faster than b [1.98, 2.02].")
          .matches("[\\n -~]+");
    } finally {
      Locale.setDefault(before);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void anyNumberOfContendersFitsATerminal(int count) {
    Results results =
        run(
            IntStream.rangeClosed(1, count)
                .mapToObj(i -> repeats("write", "engine" + i, i * 1e5, i * 1e5))
                .toList());
    String text = Reports.terminal(results);

    IntStream.rangeClosed(1, count).forEach(i -> assertThat(text).contains(i + "00k"));
    assertThat(text.lines()).allMatch(line -> line.length() <= 120);
  }

  @Test
  void anIntervalThatExcludesOneIsNotRoundedToIt() {
    Results results =
        run(List.of(repeats("s", "a", 1002, 1002.1, 1001.9), repeats("s", "b", 1000, 1000, 1000)));
    assertThat(Reports.terminal(results)).contains("1.002x [1.002, 1.002] faster, same within 5%");
  }

  @Test
  void noIntervalIsWrittenWithAnExponent() {
    Results results =
        run(
            List.of(
                repeats("open", "a", 1e6, 1e3), repeats("open", "b", 1e4, 1e5),
                repeats("far", "a", 1e9, 2e8), repeats("far", "b", 1e3, 1e3)));
    assertThat(Reports.terminal(results))
        .contains("[too wide] undecided", ", >1M] faster")
        .doesNotContainPattern("\\de[-+]\\d");
  }

  @Test
  void aWrongTrialShowsItsCauseAndNoSpeed() throws IOException {
    Results results =
        run(
            List.of(
                repeats(
                    "s",
                    "a",
                    trial -> trial.status = trial.repeat() == 1 ? Status.WRONG : Status.OK,
                    777,
                    777),
                repeats("s", "b", 5, 5)));

    assertThat(Reports.terminal(results))
        .containsPattern("s +put +wrong +5.00")
        .contains("s, a: wrong in 1 of 2 repeats: key 7 has another key's value")
        .doesNotContain("777");
    assertThat(csv(results).get(0).toMap())
        .containsEntry("status", "wrong")
        .containsEntry("perSecond", "");
  }

  @Test
  void aWarningIsNumberedBesideItsFigureUnlessItHoldsEverywhere() {
    Consumer<TrialBuilder> crowded = trial -> trial.threads = 8;
    Results results =
        run(
            List.of(
                repeats("one", "a", crowded.andThen(trial -> trial.otherLoad = 0.5), 300),
                    repeats("one", "b", crowded, 100),
                repeats("two", "a", crowded, 400), repeats("two", "b", crowded, 200)));

    assertThat(Reports.terminal(results))
        .containsPattern("one +put +300 \\(1\\) +100 ")
        .containsPattern("two +put +400 +200 ")
        .contains("(1) a: other processes")
        .containsOnlyOnce("all: there were more threads than cores");
  }

  @Test
  void percentilesComeFromMergedHistogramsAndSoDoesTheLog() throws IOException {
    // The mean of the repeats' p99 would be 334 us.
    Results results =
        run(
            List.of(
                repeats(
                    "s t",
                    "a,b",
                    trial ->
                        trial.latency =
                            trial.repeat() == 1
                                ? TrialBuilder.latency(50, 1_000_000)
                                : TrialBuilder.latency(10_000, 1000),
                    1,
                    1,
                    1)));

    assertThat(Reports.terminal(results)).containsPattern("(1.00 us +){3}1.00 ms");
    Histogram merged = new Histogram(3);
    try (HistogramLogReader log =
        new HistogramLogReader(
            new ByteArrayInputStream(written(results, "latency.hlog").getBytes(UTF_8)))) {
      while (log.nextIntervalHistogram() instanceof Histogram interval) {
        assertThat(interval.getTag()).isEqualTo("s+t/a%2Cb/work/put");
        merged.add(interval);
      }
    }
    assertThat(merged.getTotalCount()).isEqualTo(20_050);
    assertThat(merged.getValueAtPercentile(99)).isEqualTo(1000);
  }

  @Test
  void aPublishedRatioStandsBesideTheMeasuredOne() {
    List<PublishedRatio> published =
        List.of(
            new PublishedRatio("write", "work", "put", "a", "b", "Jan", 3.95),
            new PublishedRatio("write", "work", "put", "b", "absent", "Jan", 1.5));

    assertThat(Reports.terminal(run(List.of(PAIR.trials()), "ext4", published)))
        .containsPattern("a / b +3.95x \\* +2.00x +\\[1.98, 2.02] faster")
        .containsPattern("b / absent +1.50x +not measured: the run had no absent");
  }

  @Test
  void theCsvHasARowForEachTrialWithUnknownsLeftEmpty() throws IOException {
    assertThat(csv(PAIR)).hasSize(6);
    assertThat(csv(PAIR).get(0).toMap())
        .containsEntry("perSecond", "1990000")
        .containsEntry("latencyPer", "key")
        .containsEntry("readAmplification", "");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<script>",
        "=1+1",
        "a|b",
        "[x](y)",
        "*a* `b` _c_",
        "- x",
        "1. x",
        "a\\|b",
        "&amp;",
        "@x,\"y\""
      })
  void aLabelStaysText(String label) throws IOException {
    Results results = run(List.of(repeats(label, label, 2, 2), repeats(label, "b", 1, 1)));
    String html =
        label
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;");
    List<Extension> tables = List.of(TablesExtension.create());
    String rendered =
        HtmlRenderer.builder()
            .extensions(tables)
            .build()
            .render(
                Parser.builder().extensions(tables).build().parse(written(results, "report.md")));

    assertThat(rendered)
        .contains(
            "<h1>" + html + " against b</h1>",
            "<li>" + html + " = engine",
            "<td>" + html + "</td>");
    assertThat(written(results, "report.html")).contains("<h1>" + html + " against b</h1>");
    assertThat(csv(results).get(0).get("contender"))
        .isEqualTo(label.matches("[-=@].*") ? "'" + label : label);
  }

  @Test
  void theCommandIsQuotedForAShell() throws IOException {
    assertThat(written(run(List.of(repeats("s", "it's; x", 1))), "report.md"))
        .contains("    kvbench -e 'it'\\''s; x'");
  }

  @Test
  void reportsOfOtherResultsAreNotReplaced() throws IOException {
    Reports.write(PAIR, folder);
    Reports.checkReplaceable(PAIR, folder);

    assertThatThrownBy(() -> Reports.checkReplaceable(run(List.of(repeats("s", "a", 1))), folder))
        .hasMessageContaining("results.json is not of these results");
  }

  @Test
  void transactionsShowTheirCommitsConflictsAndRetries() throws IOException {
    Consumer<TrialBuilder> transfers =
        trial -> {
          Transactions fared = new Transactions(2000, 10L * trial.repeat(), 40L * trial.repeat());
          trial.mix =
              Map.of(
                  "transfer",
                  new OperationResult(
                      2000, 1000, null, null, null, null, null, null, fared, Map.of()));
        };
    Results results = run(List.of(repeats("s", "a", transfers, 1000, 1000)));

    assertThat(Reports.terminal(results)).containsPattern("transfer +a +2,000 +15 +60\n");
    assertThat(Reports.terminal(PAIR)).doesNotContain("TRANSACTIONS");
    assertThat(written(results, "report.md")).contains("| 2,000 | 15 | 60 |");
    assertThat(folder.resolve("report.html")).content().contains("<td>retries</td>");
    assertThat(csv(results).get(1).toMap())
        .containsEntry("conflicts", "20")
        .containsEntry("retries", "80")
        .containsEntry("checkedShare", "1");
  }

  @Test
  void aWarningThatNamesItsContenderDoesSoOnce() {
    Consumer<TrialBuilder> emulated = trial -> trial.warnings = List.of("a has no range delete");
    assertThat(Reports.terminal(run(List.of(repeats("s", "a", emulated, 2), repeats("s", "b", 1)))))
        .contains("all: a has no range delete");
  }
}
