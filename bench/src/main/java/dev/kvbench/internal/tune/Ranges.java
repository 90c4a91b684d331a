package dev.kvbench.internal.tune;

import dev.kvbench.api.Engines;
import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.spi.Tunable;
import dev.kvbench.internal.store.LaunchSettings;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Contenders;
import dev.kvbench.internal.suite.OptionSweep;
import dev.kvbench.internal.suite.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The options to search for each contender: those that its engine declares, and the user's. */
record Ranges(Map<String, List<Tunable>> declared, Map<String, List<Tunable>> asked) {
  private static final int MOST_VALUES = 200;

  /** A declared option is left alone where the user has given its value, or its range. */
  static Ranges of(Plan plan, List<String> assignments, boolean onlyAsked) {
    Map<String, List<Tunable>> asked = new TreeMap<>();
    for (String assignment : assignments) {
      List<String> parts = Contenders.parts("--search", assignment);
      Tunable option = parse(parts.get(1).strip(), parts.get(2));
      for (Contender contender :
          Contenders.find(plan.contenders(), parts.get(0), "contender in --search")) {
        List<Tunable> own = asked.computeIfAbsent(contender.label(), label -> new ArrayList<>());
        if (own.stream()
            .anyMatch(
                each -> Names.normalise(each.name()).equals(Names.normalise(option.name())))) {
          throw new IllegalArgumentException(
              "--search names " + contender.label() + "." + option.name() + " twice");
        }
        own.add(option);
      }
    }
    Map<String, List<Tunable>> declared = new TreeMap<>();
    for (Contender contender : plan.contenders()) {
      Set<String> taken =
          Stream.concat(
                  plan.scenarios().get(0).storeOf(contender).required().stream(),
                  asked.getOrDefault(contender.label(), List.of()).stream().map(Tunable::name))
              .map(Names::normalise)
              .collect(Collectors.toSet());
      declared.put(
          contender.label(),
          Engines.tunables(contender.engine()).stream()
              .filter(option -> !onlyAsked && !taken.contains(Names.normalise(option.name())))
              .toList());
    }
    return new Ranges(declared, asked);
  }

  /** Returns the user's own for a contender. */
  List<Tunable> askedOf(String label) {
    return asked.getOrDefault(label, List.of());
  }

  /** Returns all of a contender's. */
  List<Tunable> of(String label) {
    return Stream.concat(declared.getOrDefault(label, List.of()).stream(), askedOf(label).stream())
        .toList();
  }

  private static Tunable parse(String name, String text) {
    String normal = Names.normalise(name);
    if (normal.equals(CommonSetting.DURABILITY.key())) {
      throw new IllegalArgumentException(
          "tune never trades durability for a gain; choose it with --durability");
    }
    if (LaunchSettings.has(normal)) {
      throw new IllegalArgumentException(
          normal
              + " is no option of a store, so tune cannot search it; compare its values with --sweep");
    }
    Optional<CommonSetting> common = CommonSetting.find(name);
    String key = common.map(CommonSetting::key).orElse(name);
    List<String> values = new ArrayList<>();
    for (String item : OptionSweep.split(text)) {
      String[] ends = item.split("\\.\\.", -1);
      values.addAll(
          ends.length == 2 ? Tunable.range(key, ends[0], ends[1]).values() : List.of(item));
    }
    if (values.size() > MOST_VALUES) {
      throw new IllegalArgumentException(
          key + " is over the limit of " + MOST_VALUES + " values to search");
    }
    common.ifPresent(setting -> values.forEach(setting::normalise));
    return new Tunable(key, values);
  }
}
