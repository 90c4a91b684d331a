package dev.kvbench.internal.report.warning;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Side;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Collects one scenario's warnings. */
final class Findings {
  private final Contest contest;
  private final List<Warning> warnings = new ArrayList<>();

  Findings(Contest contest) {
    this.contest = contest;
  }

  Contest contest() {
    return contest;
  }

  List<Warning> warnings() {
    return warnings;
  }

  /** Adds a warning about all contenders. */
  void add(String text, String evidence) {
    warnings.add(new Warning(Warning.Topic.ALL, contest.name(), null, null, null, text, evidence));
  }

  /** Adds a warning about all contenders' settled throughput in a phase. */
  void addSettled(String phase, String text, String evidence) {
    warnings.add(
        new Warning(
            Warning.Topic.SETTLED, contest.name(), place(phase), null, null, text, evidence));
  }

  private @Nullable String place(@Nullable String phase) {
    return contest.phases().size() > 1 ? phase : null;
  }

  /** Warns about each side for which {@code evidence} finds some. */
  void check(String text, Function<Side, Optional<String>> evidence) {
    check(null, text, evidence);
  }

  /** Warns about one phase. */
  void check(@Nullable String phase, String text, Function<Side, Optional<String>> evidence) {
    collect(Warning.Topic.ALL, phase, null, text, evidence);
  }

  /** Warns about one operation's latency. */
  void checkLatency(Figure figure, String text, Function<Side, Optional<String>> evidence) {
    boolean alone = contest.operationsOf(figure.phase()).size() == 1;
    collect(Warning.Topic.LATENCY, figure.phase(), alone ? null : figure.name(), text, evidence);
  }

  /** Warns about the disk writes and the write amplification. */
  void checkDiskWrites(String text, Function<Side, Optional<String>> evidence) {
    collect(Warning.Topic.DISK_WRITES, null, null, text, evidence);
  }

  /** What holds for every side is said once. */
  private void collect(
      Warning.Topic topic,
      @Nullable String phase,
      @Nullable String operation,
      String text,
      Function<Side, Optional<String>> evidence) {
    String place = place(phase);
    Map<String, String> found = new LinkedHashMap<>();
    for (Side side : contest.measuredSides()) {
      evidence.apply(side).ifPresent(each -> found.put(side.contender(), each));
    }
    if (!found.isEmpty() && found.size() == contest.measuredSides().size()) {
      warnings.add(
          new Warning(topic, contest.name(), place, operation, null, text, byContender(found)));
    } else {
      found.forEach(
          (contender, each) ->
              warnings.add(
                  new Warning(topic, contest.name(), place, operation, contender, text, each)));
    }
  }

  /** Writes one value if all agree, and else each contender's. */
  static String byContender(Map<String, String> values) {
    if (Set.copyOf(values.values()).size() == 1) {
      return values.values().iterator().next();
    }
    return values.entrySet().stream()
        .map(each -> each.getKey() + " " + each.getValue())
        .collect(Collectors.joining(", "));
  }
}
