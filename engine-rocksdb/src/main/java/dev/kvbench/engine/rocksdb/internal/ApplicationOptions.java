package dev.kvbench.engine.rocksdb.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.spi.OptionText;
import dev.kvbench.engine.rocksdb.internal.Option.Section;
import dev.kvbench.engine.rocksdb.internal.OptionsFile.Heading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.rocksdb.ColumnFamilyDescriptor;
import org.rocksdb.ConfigOptions;
import org.rocksdb.DBOptions;
import org.rocksdb.Options;
import org.rocksdb.OptionsUtil;
import org.rocksdb.RocksDBException;

/**
 * An application's OPTIONS file. RocksDB reads a copy in which the lines that no store here can
 * follow are blank, so its errors have the right line numbers.
 */
final class ApplicationOptions {
  private static final int LARGEST_MIB = 16;
  private static final String LACKED = "whose classes are the application's own";

  /** Before RocksDB 7 a file named its filter so, and that now loads as one that is never built. */
  private static final String SIZELESS_FILTER = "rocksdb.BuiltinBloomFilter";

  private final OwnOption known;
  private final String family;
  private final Set<String> families = new LinkedHashSet<>();
  private final Map<String, Option> taken = new LinkedHashMap<>();
  private final Map<String, Set<String>> leftOutByReason = new LinkedHashMap<>();
  private boolean sizelessFilter;

  private ApplicationOptions(OwnOption known, String family) {
    this.known = known;
    this.family = family;
  }

  /**
   * Reads the options of the database and of one column family.
   *
   * @param path an OPTIONS file, or a database's folder for its newest one
   * @param scratch a folder to use briefly
   */
  static ApplicationOptions read(String path, String family, Path scratch) {
    ApplicationOptions application = new ApplicationOptions(new OwnOption(scratch), family);
    try {
      application.load(application.sift(lines(Path.of(path))), scratch);
      return application;
    } catch (IOException | RocksDBException | IllegalArgumentException e) {
      String cause = e instanceof IOException ? e.toString() : String.valueOf(e.getMessage());
      throw new IllegalArgumentException(
          "cannot use the " + Extras.FILE + " " + path + ": " + OptionText.oneLine(cause), e);
    }
  }

  Collection<Option> options() {
    return taken.values();
  }

  /** Returns whether the file asks for a bloom filter but does not say of what size. */
  boolean hasSizelessFilter() {
    return sizelessFilter;
  }

  /** Returns whether an option has the value that it would have had without the file. */
  boolean isDefault(Option option) {
    return known.initial(option.name()).equals(Optional.of(option));
  }

  void leaveOut(String what, String reason) {
    leftOutByReason.computeIfAbsent(reason, first -> new TreeSet<>()).add(what);
  }

  /** Names what was left out and why, if anything was. */
  Optional<String> leftOut() {
    return leftOutByReason.isEmpty()
        ? Optional.empty()
        : Optional.of(
            leftOutByReason.entrySet().stream()
                .map(each -> String.join(", ", each.getValue()) + " (" + each.getKey() + ")")
                .collect(Collectors.joining("; ", "left out are ", "")));
  }

  private static List<String> lines(Path path) throws IOException, RocksDBException {
    Path file = Files.isDirectory(path) && !path.toString().isEmpty() ? newest(path) : path;
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException("there is no such file");
    }
    if (Files.size(file) > LARGEST_MIB << 20) {
      throw new IllegalArgumentException("it is over the limit of " + LARGEST_MIB + " MiB");
    }
    return new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "").lines().toList();
  }

  private static Path newest(Path folder) {
    try {
      return OptionsFile.latest(folder);
    } catch (RocksDBException e) {
      throw new IllegalArgumentException("that folder has no OPTIONS file", e);
    }
  }

  /** Returns the lines for RocksDB to read, in which the chosen family is the default one. */
  private List<String> sift(List<String> lines) {
    List<String> kept = new ArrayList<>();
    Optional<Heading> current = Optional.empty();
    for (String line : lines) {
      boolean starts = OptionsFile.bare(line).startsWith("[");
      current = starts ? OptionsFile.heading(line) : current;
      if (current.isEmpty()) {
        kept.add(line);
      } else if (!isChosen(current.get())) {
        kept.add("");
      } else if (starts) {
        kept.add(line.replace('"' + family + '"', "\"default\""));
      } else {
        kept.add(
            OptionsFile.option(current.get().section(), line).map(this::take).orElse(true)
                ? line
                : "");
      }
    }
    if (!families.isEmpty() && !families.contains(family)) {
      throw OptionText.unknown("column family", family, families);
    }
    return kept;
  }

  private boolean isChosen(Heading heading) {
    String named = heading.family();
    if (named == null) {
      return true;
    }
    families.add(named);
    if (!named.equals(family)) {
      leaveOut(
          OptionText.quote(named), "other column families; choose one with " + Extras.FILE_FAMILY);
      return false;
    }
    return heading.section() != Section.TABLE || heading.format().equals("/BlockBasedTable");
  }

  /** Returns whether RocksDB is to read the option. */
  private boolean take(Option option) {
    String name = option.name();
    String reason;
    if (known.initial(name).filter(each -> each.section() == option.section()).isEmpty()) {
      reason = "not in this release of RocksDB";
    } else if (known.forbids(option)) {
      reason = "the order and content of a store depend on them";
    } else if (OwnOption.FOLDERS.contains(name)) {
      reason = "the application's own folders";
    } else if (name.equals("error_if_exists") && !option.value().equals("false")) {
      reason = "a store is opened more than once";
    } else if (option.value().equals(SIZELESS_FILTER)) {
      sizelessFilter = true;
      reason = "the file does not give its size, so bloom-fpr does";
    } else if (name.equals(OwnOption.TABLE_GROUP) || name.startsWith("use_direct_")) {
      // The scratch folder may not allow direct I/O, and the group is not written down as one.
      known.parse(name, option.value()).forEach(each -> taken.putIfAbsent(each.name(), each));
      return name.equals(OwnOption.TABLE_GROUP);
    } else {
      taken.putIfAbsent(name, option);
      return true;
    }
    if (!option.isUnset()) {
      leaveOut(name.matches("[\\w.]{1,80}") ? name : OptionText.quote(name), reason);
    }
    return false;
  }

  /** Replaces each value by what RocksDB made of it. */
  private void load(List<String> lines, Path scratch) throws IOException, RocksDBException {
    Map<String, Option> understood = spellOut(lines, scratch);
    for (Option asked : List.copyOf(taken.values())) {
      if (OwnOption.isIgnored(asked, understood)) {
        leaveOut(asked.name(), LACKED);
      }
      if (understood.containsKey(asked.name()) && !asked.name().startsWith("use_direct_")) {
        taken.put(asked.name(), understood.get(asked.name()));
      } else if (asked.name().equals(OwnOption.COLLECTORS)) {
        taken.remove(asked.name());
      }
    }
    // The store has these of its own, and the table's would undo the table's other options.
    taken.keySet().removeAll(List.of("merge_operator", "table_factory", "create_if_missing"));
  }

  private static Map<String, Option> spellOut(List<String> lines, Path scratch)
      throws IOException, RocksDBException {
    Path copy = Files.createTempFile(scratch, "kvbench-options", null);
    List<ColumnFamilyDescriptor> read = new ArrayList<>();
    try (ConfigOptions how = new ConfigOptions();
        DBOptions database = new DBOptions()) {
      Files.write(copy, lines);
      OptionsUtil.loadOptionsFromFile(
          how.setIgnoreUnknownOptions(true), copy.toString(), database, read);
      try (Options options = new Options(database, read.get(0).getOptions())) {
        return OptionsFile.spellOut(options, scratch);
      }
    } finally {
      read.forEach(each -> each.getOptions().close());
      Files.delete(copy);
    }
  }
}
