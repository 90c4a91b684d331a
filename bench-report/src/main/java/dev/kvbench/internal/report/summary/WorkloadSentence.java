package dev.kvbench.internal.report.summary;

import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.TraceDescription;
import dev.kvbench.internal.result.Trial;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes what was run in a sentence, from whatever the results tell of it. */
public final class WorkloadSentence {
  private static final Pattern RANGE = Pattern.compile("(\\d+)\\.\\.(\\d+)$");

  /** Where names are much longer than this, they would crowd out the facts. */
  private static final int NAME_LENGTH = 14;

  private final Run run;

  private WorkloadSentence(Run run) {
    this.run = run;
  }

  /** Returns the sentence, which names at most so many scenarios. */
  public static String of(Run run, int mostNamed) {
    WorkloadSentence sentence = new WorkloadSentence(run);
    List<Contest> contests = run.contests();
    Contest first = contests.get(0);
    Stream<Optional<String>> parts;
    if (contests.size() > 1) {
      parts = Stream.concat(Stream.of(Optional.of(sentence.scenarios(mostNamed))), sentence.data());
    } else if (first.parameters().values().containsKey("trace")) {
      parts = sentence.replay(first);
    } else {
      parts = Stream.concat(Stream.of(Optional.of(sentence.work(first))), sentence.data());
    }
    return Stream.concat(parts, sentence.terms())
        .flatMap(Optional::stream)
        .collect(Collectors.joining("", "", "."));
  }

  private String scenarios(int mostNamed) {
    List<String> names =
        run.contests().stream()
            .map(each -> Objects.requireNonNullElse(each.parameters().sweepOf(), each.name()))
            .distinct()
            .toList();
    boolean replays =
        run.contests().stream().allMatch(each -> each.parameters().values().containsKey("trace"));
    String named = Formats.list(names, mostNamed);
    return Formats.count(run.contests().size(), replays ? "replay" : "scenario")
        + (named.length() > (mostNamed + 1) * NAME_LENGTH ? "" : " (" + named + ")");
  }

  private String work(Contest contest) {
    String phases =
        contest.phases().stream()
            .map(phase -> mix(contest, phase))
            .collect(Collectors.joining(", then "));
    return (phases.isEmpty() ? contest.name() : phases)
        + span("operations", WorkloadSentence::count)
            .map(each -> ", " + each + " operations")
            .orElse("")
        + span("duration", each -> count(each) + " s").map(each -> ", for " + each).orElse("");
  }

  private static String mix(Contest contest, String phase) {
    Trial trial = contest.measuredSides().get(0).measured().get(0);
    Map<String, Long> counts = new LinkedHashMap<>();
    for (Figure figure : contest.operationsOf(phase)) {
      counts.put(figure.name(), figure.in(trial).map(OperationResult::count).orElse(0L));
    }
    return shares(counts);
  }

  private static String shares(Map<String, Long> counts) {
    double all = (double) Math.max(1, counts.values().stream().mapToLong(Long::longValue).sum());
    return Formats.list(
        counts.entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .map(
                each ->
                    (counts.size() == 1 ? "" : share(each.getValue().doubleValue() / all) + " ")
                        + each.getKey())
            .toList(),
        4);
  }

  private static String share(double fraction) {
    return fraction < 0.005 ? "under 1%" : Formats.percent(fraction);
  }

  private Stream<Optional<String>> replay(Contest contest) {
    Optional<TraceDescription> trace =
        Optional.ofNullable(run.results().run().traces().get(contest.name()));
    return Stream.of(
        Optional.of("a replay of " + contest.parameters().values().get("trace")),
        trace.map(
            each ->
                ", %s recorded operations (%s)"
                    .formatted(count((double) each.operations()), shares(each.mix()))),
        trace.map(each -> " on " + count((double) each.distinctKeys()) + " keys"),
        trace.map(TraceDescription::keySizes).map(sizes -> " of " + typical(sizes)),
        trace.map(TraceDescription::valueSizes).map(sizes -> " with values of " + typical(sizes)));
  }

  private static String typical(TraceDescription.Spread sizes) {
    return (sizes.min() == sizes.max() ? "" : "about ") + Formats.bytes(sizes.mean());
  }

  private Stream<Optional<String>> data() {
    return Stream.of(
        span("keys", WorkloadSentence::count).map(each -> " on " + each + " keys"),
        span("keySize", Formats::bytes)
            .map(each -> (values("keys").isEmpty() ? " on keys of " : " of ") + each),
        span("valueSize", Formats::bytes).map(each -> " with values of " + each),
        span("pattern", String::valueOf).map(each -> ", " + each + " access"),
        span("batchSize", WorkloadSentence::count)
            .filter(each -> !each.equals("1"))
            .map(each -> ", batches of " + each));
  }

  private Stream<Optional<String>> terms() {
    List<String> durability =
        run.results().trials().stream()
            .flatMap(
                trial -> Stream.ofNullable(trial.settings().get(CommonSetting.DURABILITY.key())))
            .distinct()
            .toList();
    return Stream.of(
        span("threads", WorkloadSentence::count)
            .map(each -> ", " + each + (each.equals("1") ? " thread" : " threads")),
        span("rate", WorkloadSentence::count).map(each -> ", paced at " + each + "/s"),
        durability.stream()
            .reduce((one, other) -> one + " or " + other)
            .map(each -> ", durability " + each));
  }

  private static String count(double value) {
    return value < 10_000
        ? Quantities.plain(value)
        : Formats.rate(value).replaceFirst("\\.0+(?=\\D)", "");
  }

  private List<Object> values(String parameter) {
    return run.contests().stream()
        .flatMap(contest -> Stream.ofNullable(contest.parameters().values().get(parameter)))
        .distinct()
        .toList();
  }

  /** Returns a parameter's value, or its range over the scenarios. A size may be a range itself. */
  private Optional<String> span(String parameter, DoubleFunction<String> format) {
    List<Object> values = values(parameter);
    DoubleSummaryStatistics numbers =
        values.stream()
            .flatMap(
                each -> each instanceof Number ? Stream.of(each.toString()) : ends(each.toString()))
            .mapToDouble(Double::parseDouble)
            .summaryStatistics();
    if (numbers.getCount() == 0) {
      return values.size() > 2
          ? Optional.of("varied")
          : values.stream().map(String::valueOf).reduce((one, other) -> one + " or " + other);
    }
    return Stream.of(numbers.getMin(), numbers.getMax())
        .map(format::apply)
        .distinct()
        .reduce((least, most) -> least + " to " + most);
  }

  private static Stream<String> ends(String text) {
    Matcher range = RANGE.matcher(text);
    return range.find() ? Stream.of(range.group(1), range.group(2)) : Stream.empty();
  }
}
