package dev.kvbench.internal.report.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Failures;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.warning.Warning;
import freemarker.template.Configuration;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import java.io.IOException;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** report.html: one file, with its styles, its script and the chart library inside. */
public final class HtmlReport {
  private final Digest digest;
  private final Run run;
  private final List<Table> settings;
  private final Map<String, List<Warning>> warningsByScenario;

  private HtmlReport(Digest digest) {
    this.digest = digest;
    run = digest.run();
    settings =
        run.contests().stream()
            .map(SetupTables::settings)
            .filter(table -> !table.rows().isEmpty())
            .distinct()
            .toList();
    warningsByScenario =
        digest.footnotes().particular().stream().collect(Collectors.groupingBy(Warning::scenario));
  }

  /** Returns the page. The template's suffix makes FreeMarker escape every value as HTML. */
  public static String of(Digest digest) throws IOException {
    Configuration templates = new Configuration(Configuration.VERSION_2_3_34);
    templates.setClassForTemplateLoading(HtmlReport.class, "");
    templates.setDefaultEncoding(UTF_8.name());
    templates.setLocale(Locale.ROOT);
    templates.setLocalizedLookup(false);
    templates.setNumberFormat("c");
    templates.setLogTemplateExceptions(false);
    templates.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
    StringWriter out = new StringWriter();
    try {
      // As plain maps, since FreeMarker reads records only from its own multi-release jar.
      Object page = new ObjectMapper().convertValue(new HtmlReport(digest).page(), Object.class);
      templates.getTemplate("report.ftlh").process(Map.of("page", page), out);
    } catch (TemplateException e) {
      throw new IllegalStateException("the report's template failed", e);
    }
    return out.toString();
  }

  private Page page() {
    RatioCharts ratios = new RatioCharts(run);
    List<Page.Scenario> scenarios = run.contests().parallelStream().map(this::scenario).toList();
    return new Page(
        digest.title(),
        digest.facts(),
        run.contenders(),
        digest.standings().stream().map(each -> summary(each, ratios)).toList(),
        Failures.of(digest.run()),
        digest.footnotes().general(),
        digest.footnotes().besideThroughput(),
        ratios.tabs(),
        digest.mainTables(),
        SweepCharts.of(run, digest.latencies()),
        scenarios,
        settings,
        SetupTables.environment(run),
        digest.command().orElse(""));
  }

  private Page.Summary summary(Standing standing, RatioCharts ratios) {
    return new Page.Summary(
        standing.contender(),
        standing.baseline(),
        standing.sentence(),
        standing.faster().stream().map(this::link).toList(),
        standing.slower().stream().map(this::link).toList(),
        standing.undecided().stream().map(this::link).toList(),
        ratios.scores(standing.contender()));
  }

  private Page.Link link(Standing.Result result) {
    return new Page.Link(run.contests().indexOf(result.contest()), result.title(), result.ratio());
  }

  private static List<Page.Note> notes(List<Warning> warnings) {
    Map<String, List<Warning>> byText =
        warnings.stream()
            .collect(Collectors.groupingBy(Warning::text, LinkedHashMap::new, Collectors.toList()));
    return byText.values().stream()
        .map(
            alike ->
                new Page.Note(
                    alike.get(0).text(),
                    alike.stream().map(Warning::detail).collect(Collectors.joining(" · "))))
        .toList();
  }

  private Page.Scenario scenario(Contest contest) {
    ScenarioTables tables = new ScenarioTables(run, contest, digest.latencies());
    return new Page.Scenario(
        contest.name(),
        SetupTables.parameters(contest),
        Failures.of(contest),
        notes(warningsByScenario.getOrDefault(contest.name(), List.of())),
        tables.main(),
        tables.more(),
        contest.phases().stream()
            .map(phase -> new Page.Tab(phase, PhaseCharts.of(contest, phase, digest.latencies())))
            .toList(),
        settings.indexOf(SetupTables.settings(contest)));
  }
}
