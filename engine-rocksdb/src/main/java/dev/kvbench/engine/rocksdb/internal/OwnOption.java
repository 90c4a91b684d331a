package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.engine.rocksdb.internal.OptionsFile.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks an option that a user set by RocksDB's name for it. */
final class OwnOption {
  /** With any other value of these a store would give wrong answers. */
  private static final Set<String> FIXED =
      Set.of("comparator", "merge_operator", "compaction_filter", "compaction_filter_factory");

  private static final Pattern WHOLE = Pattern.compile("-?\\d{1,20}");
  private static final Pattern SIZE_NAME = Pattern.compile("size|bytes|_rate$");

  private OwnOption() {}

  /** Returns the option with RocksDB's spelling of its name and value. */
  static Option parse(String name, String text, Map<String, Option> defaults) {
    Option known =
        defaults.values().stream()
            .filter(each -> Names.normalise(each.name()).equals(Names.normalise(name)))
            .findFirst()
            .orElseThrow(() -> unknown(name, defaults.keySet()));
    if (FIXED.contains(known.name())) {
      throw new IllegalArgumentException(
          known.name() + " cannot be set: the order and content of a store depend on it");
    }
    return new Option(known.section(), known.name(), spell(known, text));
  }

  /** RocksDB reads a number up to its first odd character, so to it 1e6 and 1,000 are both 1. */
  private static String spell(Option known, String text) {
    String name = known.name();
    if (known.value().equals("true") || known.value().equals("false")) {
      return Boolean.toString(Quantities.flag(name, text));
    }
    if (WHOLE.matcher(known.value()).matches()) {
      long max = Long.MAX_VALUE;
      return Long.toString(
          SIZE_NAME.matcher(name).find()
              ? Quantities.size(name, text, -1, max)
              : Quantities.count(name, text, -max, max));
    }
    if (known.value().matches("-?\\d+\\.\\d+")) {
      return Quantities.plain(Quantities.number(name, text, -1e18, 1e18));
    }
    if (text.isEmpty() || (text.contains(";") && !text.matches("\\{.*}"))) {
      throw refusal(name, text);
    }
    return text;
  }

  static IllegalArgumentException refusal(String name, String text) {
    return new IllegalArgumentException(
        "RocksDB does not take " + Names.quote(text) + " as the value of " + name);
  }

  private static IllegalArgumentException unknown(String name, Set<String> own) {
    List<String> known = new ArrayList<>(own);
    known.addAll(List.of(Configuration.LIBRARY, Configuration.GLUE, Configuration.STATISTICS));
    known.addAll(Names.all(CommonSetting.class));
    return Names.unknown("rocksdb option", name, known);
  }
}
