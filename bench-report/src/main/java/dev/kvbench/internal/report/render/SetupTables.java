package dev.kvbench.internal.report.render;

import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Machines;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Settings;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.render.Table.Column;
import dev.kvbench.internal.result.Environment;
import dev.kvbench.internal.result.RunDescription;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What was run, with which settings, on what. */
final class SetupTables {
  private SetupTables() {}

  static String parameters(Contest contest) {
    return contest.parameters().values().entrySet().stream()
        .filter(each -> each.getValue() != null)
        .map(
            each ->
                each.getKey().replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT)
                    + " "
                    + show(each.getValue()))
        .collect(Collectors.joining(" · "));
  }

  private static String show(Object value) {
    OptionalLong number = Settings.number(value);
    return number.isPresent() ? Formats.count(number.getAsLong()) : value.toString();
  }

  /** The common settings come first, since all contenders have them. */
  static Table settings(Contest contest) {
    Map<String, Map<String, String>> byContender = new LinkedHashMap<>();
    for (Side side : contest.measuredSides()) {
      Map<String, String> shown = new LinkedHashMap<>();
      Map<String, String> settings = side.measured().get(0).settings();
      Stream.concat(Names.all(CommonSetting.class).stream(), settings.keySet().stream().sorted())
          .filter(settings::containsKey)
          .forEach(name -> shown.put(name, Settings.show(name, settings.getOrDefault(name, ""))));
      byContender.put(side.contender(), shown);
    }
    return sideBySide("setting", byContender);
  }

  static Table environment(Run run) {
    Environment whole = run.results().environment();
    RunDescription plan = run.results().run();
    Map<String, Map<String, String>> machines = new LinkedHashMap<>();
    (whole.shards().isEmpty() ? Map.of("value", whole) : whole.shards())
        .forEach(
            (name, machine) -> {
              Map<String, String> facts = Machines.facts(machine);
              if (plan.plan() != null) {
                facts.put("kvbench", plan.kvbenchVersion());
              }
              Optional.ofNullable(plan.started())
                  .ifPresent(started -> facts.put("started", started));
              machines.put(name, facts);
            });
    return sideBySide("machine", machines);
  }

  private static Table sideBySide(String corner, Map<String, Map<String, String>> byColumn) {
    List<Column> columns =
        Stream.concat(Stream.of(corner), byColumn.keySet().stream()).map(Column::words).toList();
    List<List<Cell>> rows =
        byColumn.values().stream()
            .flatMap(values -> values.keySet().stream())
            .distinct()
            .map(
                name ->
                    Stream.concat(
                            Stream.of(name),
                            byColumn.values().stream().map(values -> values.getOrDefault(name, "")))
                        .map(Cell::of)
                        .toList())
            .toList();
    return new Table("", "", columns, rows);
  }
}
