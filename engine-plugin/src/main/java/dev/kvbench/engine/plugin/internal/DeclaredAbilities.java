package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Support;
import dev.kvbench.api.spi.OptionText;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the {@code ability.} lines of a description, and holds them against the exports. */
final class DeclaredAbilities {
  private DeclaredAbilities() {}

  static Map<Ability, Support> parse(Plugin plugin, String engine, Map<String, String> lines) {
    Map<Ability, Support> declared = new EnumMap<>(Ability.class);
    for (Ability ability : Ability.values()) {
      String name = OptionText.of(ability);
      String level = lines.get("ability." + name);
      if (level != null) {
        String note = lines.get("note." + name);
        declared.put(
            ability,
            switch (OptionText.parse("ability." + name, Support.Level.class, level)) {
              case NATIVE -> Support.NATIVE;
              case EMULATED -> Support.emulated(note != null ? note : engine + " emulates " + name);
              case UNSUPPORTED ->
                  Support.unsupported(note != null ? note : engine + " has no " + name);
            });
      }
    }
    for (Ability ability : declared.keySet()) {
      if (provides(declared, ability)) {
        functionsOf(ability).forEach(function -> plugin.require(OptionText.of(ability), function));
      }
    }
    if (provides(declared, Ability.SNAPSHOT) && provides(declared, Ability.MULTI_GET)) {
      plugin.require("snapshot and multi-get", "kvb_snapshot_multi_get");
    }
    return declared;
  }

  /** Whether the plugin's functions for an ability may be called. */
  static boolean provides(Map<Ability, Support> declared, Ability ability) {
    Support support = declared.get(ability);
    return support != null && support.available();
  }

  private static List<String> functionsOf(Ability ability) {
    return switch (ability) {
      case MULTI_GET -> List.of("kvb_multi_get");
      case BOUNDED_CURSOR, REVERSE_CURSOR -> List.of("kvb_cursor_read_range");
      case DELETE_RANGE -> List.of("kvb_delete_range");
      case SNAPSHOT -> named("kvb_snapshot_", "open", "get", "cursor_open", "close");
      case TRANSACTION ->
          named("kvb_transaction_", "begin", "get", "put", "delete", "commit", "rollback");
      case BACKUP -> List.of("kvb_backup");
    };
  }

  private static List<String> named(String prefix, String... endings) {
    return Stream.of(endings).map(prefix::concat).toList();
  }
}
