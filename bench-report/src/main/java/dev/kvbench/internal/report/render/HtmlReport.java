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
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** report.html: one file, with its styles, its script and the chart library inside. */
public final class HtmlReport {
  private final Digest digest;
  private final Run run;
  private final List<Table> settings;

  private HtmlReport(Digest digest) {
    this.digest = digest;
    run = digest.run();
    settings =
        run.contests().stream()
            .map(SetupTables::settings)
            .filter(table -> !table.rows().isEmpty())
            .distinct()
            .toList();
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
      Object traces =
          new ObjectMapper()
              .convertValue(TraceSection.of(digest.run().results().run().traces()), Object.class);
      templates
          .getTemplate("report.ftlh")
          .process(
              Map.of(
                  "page",
                  page,
                  "traces",
                  traces,
                  "searches",
                  new ObjectMapper().convertValue(SearchSection.of(digest.run()), Object.class)),
              out);
    } catch (TemplateException e) {
      throw new IllegalStateException("the report's template failed", e);
    }
    return out.toString();
  }

  private Page page() {
    Map<String, Integer> places = new HashMap<>();
    run.contests().forEach(contest -> places.put(contest.name(), places.size()));
    List<Page.Scenario> scenarios = run.contests().parallelStream().map(this::scenario).toList();
    return new Page(
        digest.title(),
        digest.facts(),
        run.contenders(),
        digest.summariser().within(Summary.ROOMY),
        Failures.of(digest.run()),
        digest.footnotes().that(false).stream().map(Footnotes.Note::text).toList(),
        digest.footnotes().that(true).stream().map(Footnotes.Note::text).toList(),
        places,
        new RatioCharts(run, digest.footnotes()).tabs(),
        Stream.concat(
                digest.mainTables().stream(), Stream.of(TimeTable.of(run), ProfileTable.of(run)))
            .filter(table -> !table.rows().isEmpty())
            .toList(),
        new LoadSection(run).charts(),
        SweepCharts.of(digest),
        digest.flames().groups(),
        ProfileTable.problems(run),
        scenarios,
        settings,
        SetupTables.environment(run),
        digest.command().orElse(""));
  }

  private List<Page.Note> notes(Contest contest) {
    return digest.footnotes().in(contest).stream()
        .collect(
            Collectors.groupingBy(
                Footnotes.Mark::number,
                TreeMap::new,
                Collectors.mapping(Footnotes.Mark::warning, Collectors.toList())))
        .entrySet()
        .stream()
        .map(
            alike ->
                new Page.Note(
                    alike.getValue().get(0).text(),
                    List.of(alike.getKey()),
                    alike.getValue().stream()
                        .map(Warning::detail)
                        .collect(Collectors.joining(" · "))))
        .toList();
  }

  private Page.Scenario scenario(Contest contest) {
    ScenarioTables tables = new ScenarioTables(run, contest, digest.latencies());
    return new Page.Scenario(
        contest.name(),
        SetupTables.parameters(contest),
        Failures.of(contest),
        notes(contest),
        tables.main(),
        tables.more(),
        contest.phases().stream()
            .map(phase -> new Page.Tab(phase, PhaseCharts.of(contest, phase, digest)))
            .toList(),
        settings.indexOf(SetupTables.settings(contest)));
  }
}
