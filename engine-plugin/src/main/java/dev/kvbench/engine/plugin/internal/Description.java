package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Capability;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.Durability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.KvException;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import dev.kvbench.api.internal.ObjectStorage;
import dev.kvbench.api.internal.OwnPrefix;
import dev.kvbench.api.spi.OptionText;
import dev.kvbench.api.spi.Setting;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What a plugin says of itself, and of the common settings that it was asked about. */
final class Description {
  /** The value of a common setting that the engine has no counterpart for. */
  private static final String NO_SUCH_SETTING = "n/a";

  private static final String DURABILITY = Setting.DURABILITY.key();
  private static final int LARGEST = 1 << 30;
  private static final Map<Capability, String> FUNCTION_OF =
      Map.of(
          Capability.NATIVE_MERGE, "kvb_merge",
          Capability.FLUSH, "kvb_flush",
          Capability.COMPACT, "kvb_compact",
          Capability.STATISTICS, "kvb_statistics");

  private final Plugin plugin;
  private final StoreOptions asked;
  private final Map<String, String> lines;
  private final String name;
  private final EngineInfo info;
  private final Map<Ability, Support> abilities;
  private final Map<String, String> settings = new LinkedHashMap<>();

  Description(Plugin plugin, StoreOptions asked) {
    this.plugin = plugin;
    this.asked = asked;
    Map<String, String> told = new LinkedHashMap<>(asked.common());
    if (plugin.keepsObjects()) {
      OwnPrefix.option(asked).ifPresent(url -> told.put(ObjectStorage.OPTION, url.getValue()));
    }
    byte[] question = Lines.encode(told);
    try (Exchange exchange = new Exchange(plugin, "kvb_describe")) {
      exchange.check(plugin.functions().kvb_describe(question, exchange.out()));
      lines = Lines.decode(exchange.text());
      name = required("name");
      info = parseInfo();
      abilities = DeclaredAbilities.parse(plugin, name, lines);
      for (Setting setting : Setting.values()) {
        String value = lines.get("setting." + setting.key());
        settings.put(setting.key(), value == null ? NO_SUCH_SETTING : setting.normalise(value));
      }
    } catch (IllegalArgumentException | KvException e) {
      throw plugin.unsuitable(String.valueOf(e.getMessage()));
    }
    settings.put(DURABILITY, OptionText.of(nearestDurability()));
  }

  Plugin plugin() {
    return plugin;
  }

  String name() {
    return name;
  }

  EngineInfo info() {
    return info;
  }

  Map<Ability, Support> abilities() {
    return abilities;
  }

  boolean provides(Ability ability) {
    return DeclaredAbilities.provides(abilities, ability);
  }

  /** Returns the value that each common setting gets. */
  Map<String, String> settings() {
    return settings;
  }

  List<Deviation> deviations() {
    List<Deviation> deviations = new ArrayList<>();
    settings.forEach(
        (setting, value) -> {
          String note = lines.get("note." + setting);
          String wanted = asked.common().get(setting);
          if (!value.equals(wanted)) {
            String lack =
                value.equals(NO_SUCH_SETTING) ? "has no such setting" : "does not offer " + wanted;
            deviations.add(new Deviation(setting, value, note != null ? note : name + " " + lack));
          } else if (note != null) {
            deviations.add(new Deviation(setting, null, note));
          }
        });
    return deviations;
  }

  /** Returns what {@code kvb_open} is given: the common settings that it has, and its own. */
  Map<String, String> openingOptions() {
    Map<String, String> own = new LinkedHashMap<>(asked.engineOptions());
    own.remove(LibraryEngine.LIBRARY);
    Map<String, String> options = new LinkedHashMap<>(settings);
    options.values().removeIf(NO_SUCH_SETTING::equals);
    List<String> known =
        lines.keySet().stream()
            .filter(line -> line.startsWith("option."))
            .map(line -> line.substring("option.".length()))
            .toList();
    own.forEach(
        (given, text) -> {
          String option =
              known.stream()
                  .filter(each -> OptionText.normalise(each).equals(OptionText.normalise(given)))
                  .findFirst()
                  .orElseThrow(() -> unknownOption(given, known));
          options.put(option, plainValue(option, text));
        });
    return options;
  }

  private IllegalArgumentException unknownOption(String given, List<String> own) {
    List<String> all = Stream.concat(own.stream(), settings.keySet().stream()).toList();
    return OptionText.unknown(name + " option", given, all);
  }

  private String plainValue(String option, String text) {
    return switch (required("option." + option)) {
      case "size" -> Long.toString(OptionText.size(option, text, 0, Long.MAX_VALUE));
      case "count" -> Long.toString(OptionText.count(option, text, 0, Long.MAX_VALUE));
      case "flag" -> Boolean.toString(OptionText.flag(option, text));
      default -> text;
    };
  }

  /** Prefers the weakest class that keeps the promise asked for. */
  private Durability nearestDurability() {
    TreeSet<Durability> offered = new TreeSet<>(info.durabilities());
    return Objects.requireNonNullElse(offered.ceiling(asked.durability()), offered.last());
  }

  private EngineInfo parseInfo() {
    Set<Durability> durabilities = EnumSet.noneOf(Durability.class);
    for (String word : required("durabilities").split(",", -1)) {
      durabilities.add(OptionText.parse(DURABILITY, Durability.class, word));
    }
    Set<Capability> capabilities = EnumSet.noneOf(Capability.class);
    for (String word : lines.getOrDefault("capabilities", "").split(",", -1)) {
      // One that a later kvbench knows is skipped. No plugin may excuse itself from being checked.
      OptionText.find(Capability.class, word)
          .filter(capability -> capability != Capability.DISCARDS_DATA)
          .ifPresent(capabilities::add);
    }
    for (Capability capability : capabilities) {
      String function = FUNCTION_OF.get(capability);
      if (function != null) {
        plugin.require(OptionText.of(capability), function);
      }
    }
    return new EngineInfo(
        required("version"),
        capabilities,
        durabilities,
        limit("max-key-bytes", 1 << 20, LARGEST / 2),
        limit("max-value-bytes", LARGEST, LARGEST));
  }

  /** A key and a value must fit into one Java array, so neither may pass {@code most}. */
  private int limit(String line, int otherwise, int most) {
    String text = lines.get(line);
    return text == null
        ? otherwise
        : (int) Math.min(most, OptionText.size(line, text, 1, Long.MAX_VALUE));
  }

  private String required(String line) {
    String value = lines.get(line);
    if (value == null || value.isEmpty()) {
      throw new IllegalArgumentException("its description has no line '" + line + "=...'");
    }
    return value;
  }
}
