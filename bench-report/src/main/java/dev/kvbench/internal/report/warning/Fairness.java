package dev.kvbench.internal.report.warning;

import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Settings;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.result.Trial;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** Whether the contenders did the same work on the same terms. */
final class Fairness {
  private static final double UNEQUAL_ROWS = 1.05;

  /** The parameters, of the first phase or a later one, under which the data depends on time. */
  private static final Pattern TIMED = Pattern.compile("\\b(duration=|pattern=(timestamp|latest))");

  private Fairness() {}

  static void check(Findings findings) {
    unequal(
        findings,
        "settings",
        Names.all(CommonSetting.class),
        (trial, name) ->
            Optional.ofNullable(trial.settings().get(name))
                .filter(value -> !Remarks.explainSubstitute(trial, name))
                .map(value -> Settings.show(name, value)));
    unequal(
        findings,
        "parameters",
        findings.contest().parameters().values().keySet(),
        (trial, name) ->
            Optional.ofNullable(trial.parameters().values().get(name)).map(String::valueOf));
    Remarks.check(findings);
    digests(findings);
    closingScans(findings);
    Reclaiming.check(findings);
    findings.check(
        "the answers were not checked, so these figures may be of wrong or missing work",
        side ->
            side.measured().stream().allMatch(Trial::checked) ? Optional.empty() : Optional.of(""));
    findings.contest().phases().forEach(phase -> sampledCheck(findings, phase));
    findings.check(
        "some repeats failed, and the figures are of the others alone",
        side ->
            side.measured().size() == side.trials().size()
                ? Optional.empty()
                : Optional.of(
                    side.measured().size() + " of " + side.trials().size() + " ended ok"));
  }

  private static void sampledCheck(Findings findings, String phase) {
    Measure share = Measure.checkedShare(new Figure(phase, ""));
    double least =
        findings.contest().sides().stream()
            .flatMap(side -> side.least(share).stream())
            .reduce(1.0, Math::min);
    findings.check(
        phase,
        Formats.share(least)
            + " of the answers were checked in full; the rest for their bytes and order, and against the thread's own writes",
        side -> side.least(share).filter(each -> each < 1).map(each -> ""));
  }

  private static void unequal(
      Findings findings,
      String what,
      Collection<String> names,
      BiFunction<Trial, String, Optional<String>> read) {
    Map<String, String> differences = new LinkedHashMap<>();
    for (String name : names) {
      Map<String, String> values = new LinkedHashMap<>();
      for (Side side : findings.contest().measuredSides()) {
        read.apply(side.measured().get(0), name)
            .ifPresent(each -> values.put(side.contender(), each));
      }
      if (Set.copyOf(values.values()).size() > 1) {
        differences.put(name, Findings.byContender(values));
      }
    }
    if (!differences.isEmpty()) {
      findings.add(
          "the contenders' " + what + " differ in " + String.join(", ", differences.keySet()),
          String.join("; ", differences.values()));
    }
  }

  /** An import has no digests, and its closing scan is all that tells of its data. */
  private static void closingScans(Findings findings) {
    Map<String, String> rows = new LinkedHashMap<>();
    double most = 0;
    double fewest = Double.MAX_VALUE;
    for (Side side : findings.contest().measuredSides()) {
      if (side.imported()) {
        double count = side.typical(ofScan(OperationResult::count)).orElse(0.0);
        double rounding = side.typical(ofScan(OperationResult::perSecond)).orElse(0.0) / 1000;
        most = Math.max(most, count - rounding);
        fewest = Math.min(fewest, count + rounding);
        rows.put(side.contender(), count == 0 ? "none" : Formats.rate(count) + " rows");
      }
    }
    if (most / UNEQUAL_ROWS > fewest) {
      findings.add(
          "the closing scans found unequal numbers of rows, and the CPU time includes them",
          Findings.byContender(rows));
    }
  }

  private static Measure ofScan(ToDoubleFunction<OperationResult> figure) {
    return trial -> Optional.ofNullable(trial.operations().get("scan")).map(figure::applyAsDouble);
  }

  private static void digests(Findings findings) {
    Map<String, Object> parameters = findings.contest().parameters().values();
    if (TIMED.matcher(parameters.toString()).find()) {
      return;
    }
    Map<String, Set<String>> byRepeat = new HashMap<>();
    for (Side side : findings.contest().measuredSides()) {
      for (Trial trial : side.measured()) {
        StoredData data = trial.data();
        if (trial.checked() && data != null) {
          byRepeat
              .computeIfAbsent(trial.shard() + "/" + trial.repeat(), repeat -> new HashSet<>())
              .add(data.digest());
        }
      }
    }
    long differing = byRepeat.values().stream().filter(digests -> digests.size() > 1).count();
    if (differing > 0) {
      findings.add(
          "the contenders ended with different data, so their work was not the same",
          "the digests differ in " + Formats.count(differing, "repeat"));
    }
  }
}
