package dev.kvbench.engine.rocksdb.internal;

import static dev.kvbench.engine.rocksdb.internal.Option.Section.DATABASE;
import static dev.kvbench.engine.rocksdb.internal.Option.Section.FAMILY;
import static dev.kvbench.engine.rocksdb.internal.Option.Section.TABLE;

import dev.kvbench.api.spi.OptionText;
import dev.kvbench.api.spi.Setting;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks the options that users set by RocksDB's names for them. */
final class OwnOption {
  static final String TABLE_GROUP = "block_based_table_factory";
  static final String COLLECTORS = "table_properties_collectors";
  static final Set<String> FOLDERS = Set.of("wal_dir", "db_log_dir");

  /** With any but its default value, each of these would make a store give wrong answers. */
  private static final Set<String> FIXED =
      Set.of(
          "comparator",
          "merge_operator",
          "compaction_filter",
          "compaction_filter_factory",
          "table_factory");

  /** An OPTIONS file lists these only when they are set, or never. */
  private static final List<Option> UNLISTED =
      List.of(
          new Option(DATABASE, "wal_dir", ""),
          new Option(DATABASE, "db_log_dir", ""),
          new Option(DATABASE, "daily_offpeak_time_utc", ""),
          new Option(DATABASE, "rate_limiter_bytes_per_sec", "0"),
          new Option(FAMILY, "compression_per_level", ""),
          new Option(FAMILY, COLLECTORS, ""),
          new Option(FAMILY, "blob_cache", Option.NONE),
          new Option(FAMILY, TABLE_GROUP, "{}"),
          new Option(TABLE, BlockCache.OPTION, Option.NONE));

  private static final Pattern WHOLE = Pattern.compile("-?\\d{1,20}");
  private static final Pattern SIZE_NAME = Pattern.compile("size|bytes|_rate$");
  private static final Pattern CLASS_NAME =
      Pattern.compile("(?:^|[{:]|id=)([A-Za-z][\\w.]*)(?=[;:}]|$)");
  private static final Pattern SKIP_LIST = Pattern.compile("(?<!Hash)SkipList|skip_list");

  private final Map<String, Option> known = new LinkedHashMap<>();

  /** May use {@code folder} briefly, to learn which options this release has. */
  OwnOption(Path folder) {
    known.putAll(OptionsFile.defaults(folder));
    UNLISTED.forEach(option -> known.putIfAbsent(option.name(), option));
  }

  /** Returns the option of exactly this name with its default value. */
  Optional<Option> initial(String name) {
    return Optional.ofNullable(known.get(name));
  }

  /** Returns whether no store can have this value of the option. */
  boolean forbids(Option option) {
    return FIXED.contains(option.name())
        && !initial(option.name()).equals(Optional.of(option))
        && !option.value().equals(NativeOptions.APPEND);
  }

  /**
   * Returns what a user's name and text stand for. The name may be {@code group.field}, and the
   * table's options may come as one group.
   */
  List<Option> parse(String name, String text) {
    String[] path = name.split("\\.", 2);
    Option initial = find(path[0], known.values());
    Option given = initial.with(path.length == 1 ? text : "{" + path[1] + "=" + text + "}");
    if (forbids(given)) {
      throw new IllegalArgumentException(
          given.name() + " cannot be set: the order and content of a store depend on it");
    }
    if (FIXED.contains(given.name())) {
      return List.of();
    }
    if (!given.name().equals(TABLE_GROUP)) {
      return List.of(given.with(spell(initial, given.value())));
    }
    if (!given.isGroup()) {
      throw refusal(given.name(), text);
    }
    List<Option> table = new ArrayList<>();
    given.fields().forEach((field, value) -> table.addAll(parse(field, value)));
    if (table.stream().anyMatch(option -> option.section() != TABLE)) {
      throw refusal(given.name(), text);
    }
    return table;
  }

  /** Returns whether RocksDB passed over an object whose class it lacks, as it does in silence. */
  static boolean isIgnored(Option asked, Map<String, Option> inForce) {
    Option taken = inForce.getOrDefault(asked.name(), asked.with(""));
    return switch (asked.name()) {
      case COLLECTORS ->
          CLASS_NAME
              .matcher(asked.value())
              .results()
              .anyMatch(each -> !taken.value().contains(each.group(1)));
      case "memtable_factory" ->
          SKIP_LIST.matcher(taken.value()).find() && !SKIP_LIST.matcher(asked.value()).find();
      case "flush_block_policy_factory" -> !asked.value().contains(taken.value());
      default -> taken.value().equals(Option.NONE) && !asked.isUnset();
    };
  }

  static IllegalArgumentException refusal(String name, String text) {
    return new IllegalArgumentException(
        "RocksDB does not take " + OptionText.quote(text) + " as the value of " + name);
  }

  /** RocksDB reads a number up to its first odd character, so to it 1e6 and 1,000 are both 1. */
  private static String spell(Option initial, String text) {
    String name = initial.name();
    Option given = initial.with(text);
    if (initial.value().equals("true") || initial.value().equals("false")) {
      return Boolean.toString(OptionText.flag(name, text));
    }
    if (WHOLE.matcher(initial.value()).matches()) {
      return whole(name, text);
    }
    if (initial.value().matches("-?\\d+\\.\\d+")) {
      return OptionText.plain(OptionText.number(name, text, -1e18, 1e18));
    }
    if (initial.isGroup() && given.isGroup()) {
      return group(initial, given);
    }
    if (name.endsWith("_cache") && initial.isUnset() && !given.isGroup() && !given.isUnset()) {
      return Long.toString(OptionText.size(name, text, 0, Long.MAX_VALUE));
    }
    if ((text.isEmpty() && !initial.value().isEmpty())
        || (text.contains(";") && !given.isGroup())) {
      throw refusal(name, text);
    }
    return text;
  }

  private static String whole(String name, String text) {
    // The largest unsigned number is RocksDB's way to say "no limit".
    if (text.matches("\\d{19,20}") && new BigInteger(text).bitLength() == Long.SIZE) {
      return text;
    }
    long max = Long.MAX_VALUE;
    return Long.toString(
        SIZE_NAME.matcher(name).find()
            ? OptionText.size(name, text, -1, max)
            : OptionText.count(name, text, -max, max));
  }

  private static String group(Option initial, Option given) {
    List<Option> fields = new ArrayList<>();
    initial.fields().forEach((name, value) -> fields.add(new Option(given.section(), name, value)));
    StringBuilder group = new StringBuilder("{");
    given
        .fields()
        .forEach(
            (name, text) -> {
              Option field =
                  match(name, fields)
                      .orElseThrow(
                          () ->
                              OptionText.unknown(
                                  "field of " + given.name(), name, initial.fields().keySet()));
              group.append(field.name()).append('=').append(spell(field, text)).append(';');
            });
    return group.append('}').toString();
  }

  private static Optional<Option> match(String name, Collection<Option> among) {
    return among.stream()
        .filter(each -> OptionText.normalise(each.name()).equals(OptionText.normalise(name)))
        .findFirst();
  }

  private static Option find(String name, Collection<Option> among) {
    return match(name, among)
        .orElseThrow(
            () -> {
              List<String> names = new ArrayList<>(Extras.NAMES);
              names.addAll(OptionText.all(Setting.class));
              among.forEach(option -> names.add(option.name()));
              return OptionText.unknown("rocksdb option", name, names);
            });
  }
}
