package dev.kvbench.api;

import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.Setting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;

/**
 * What an engine is opened with, and how that differs from what was asked.
 *
 * @param options those asked for, with a durability class that the engine declares
 */
record Terms(
    Engine engine,
    EngineInfo info,
    StoreOptions options,
    List<Deviation> deviations,
    Abilities abilities) {
  private static final String DURABILITY = CommonSetting.DURABILITY.key();

  /**
   * Loads an engine and holds the options against it.
   *
   * @throws UnsupportedException if it cannot honour a required setting
   */
  static Terms agree(Engine engine, StoreOptions asked) {
    EngineInfo info = Engines.describe(engine, asked);
    List<Deviation> deviations = new ArrayList<>(engine.deviations(asked));
    if (info.has(Capability.IN_MEMORY)) {
      deviations.removeIf(each -> each.setting().equals(DURABILITY));
      deviations.add(0, Setting.DURABILITY.absent(engine.name() + " keeps nothing over a close"));
    }
    StoreOptions options = asked;
    if (lacksDurabilityInSilence(info, asked, deviations)) {
      String nearest = "n/a";
      if (!info.durabilities().isEmpty()) {
        TreeSet<Durability> offered = new TreeSet<>(info.durabilities());
        nearest =
            Names.of(
                Objects.requireNonNullElse(offered.ceiling(asked.durability()), offered.last()));
        options = asked.prefer(DURABILITY, nearest);
      }
      String reason = engine.name() + " does not offer " + Names.of(asked.durability());
      deviations.add(new Deviation(DURABILITY, nearest, reason));
    }
    for (Deviation deviation : deviations) {
      String setting = deviation.setting();
      if (deviation.substitute() != null && asked.requires(setting)) {
        throw new UnsupportedException(
            "%s cannot honour %s=%s: %s"
                .formatted(
                    engine.name(), setting, asked.common().get(setting), deviation.reason()));
      }
    }
    return new Terms(
        engine, info, options, List.copyOf(deviations), new Abilities(engine, info, options));
  }

  /** Completes the settings that a store reports with what its deviations say already. */
  Map<String, String> inForce(Map<String, String> reported) {
    Map<String, String> settings = new LinkedHashMap<>(reported);
    if (info.has(Capability.IN_MEMORY)) {
      settings.remove(DURABILITY);
    }
    deviations.forEach(each -> settings.computeIfAbsent(each.setting(), name -> each.substitute()));
    return Collections.unmodifiableMap(settings);
  }

  private static boolean lacksDurabilityInSilence(
      EngineInfo info, StoreOptions asked, List<Deviation> deviations) {
    return !info.durabilities().contains(asked.durability())
        && !info.has(Capability.DISCARDS_DATA)
        && deviations.stream()
            .noneMatch(each -> each.setting().equals(DURABILITY) && each.substitute() != null);
  }
}
