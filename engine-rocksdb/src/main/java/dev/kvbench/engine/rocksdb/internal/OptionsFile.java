package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.KvException;
import dev.kvbench.engine.rocksdb.internal.Option.Section;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rocksdb.Env;
import org.rocksdb.Options;
import org.rocksdb.OptionsUtil;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;

/** The file in which RocksDB lists its options, with the values in force. */
final class OptionsFile {
  private static final Pattern HEADING =
      Pattern.compile("\\[\\s*(DB|CF|Table)Options([^\\s\"]*)\\s*(?:\"(.*)\"\\s*)?]");
  private static final Pattern COMMENT = Pattern.compile("(?<!\\\\)#.*");

  private static @Nullable Map<String, Option> defaults;

  /**
   * The line that starts a section.
   *
   * @param format for tables, their kind, such as {@code /BlockBasedTable}
   * @param family the column family, or null for the database's options
   */
  record Heading(Section section, String format, @Nullable String family) {}

  private OptionsFile() {}

  static Optional<Heading> heading(String line) {
    Matcher found = HEADING.matcher(bare(line));
    if (!found.matches()) {
      return Optional.empty();
    }
    Section section =
        switch (found.group(1)) {
          case "DB" -> Section.DATABASE;
          case "CF" -> Section.FAMILY;
          default -> Section.TABLE;
        };
    return Optional.of(new Heading(section, found.group(2), found.group(3)));
  }

  static Optional<Option> option(Section section, String line) {
    String[] pair = bare(line).split("=", 2);
    return pair.length == 2
        ? Optional.of(new Option(section, pair[0].strip(), pair[1].strip()))
        : Optional.empty();
  }

  /** Returns a line without its comment and outer spaces. */
  static String bare(String line) {
    return COMMENT.matcher(line).replaceFirst("").strip();
  }

  static Path latest(Path directory) throws RocksDBException {
    return directory.resolve(
        OptionsUtil.getLatestOptionsFileName(directory.toString(), Env.getDefault()));
  }

  /** Reads the options of a database with one column family, by name. */
  static Map<String, Option> read(Path directory) throws IOException, RocksDBException {
    Map<String, Option> options = new LinkedHashMap<>();
    Optional<Heading> current = Optional.empty();
    for (String line : Files.readAllLines(latest(directory))) {
      Optional<Heading> next = heading(line);
      current = next.isPresent() ? next : current;
      current
          .flatMap(heading -> option(heading.section(), line))
          .ifPresent(option -> options.put(option.name(), option));
    }
    return options;
  }

  /** Has RocksDB write options down, by way of an empty database made briefly under a folder. */
  static Map<String, Option> spellOut(Options options, Path folder)
      throws IOException, RocksDBException {
    Path probe = Files.createTempDirectory(folder, "kvbench-options");
    try {
      RocksDB.open(options.setCreateIfMissing(true), probe.toString()).closeE();
      return read(probe);
    } finally {
      RocksDB.destroyDB(probe.toString(), options);
    }
  }

  /** Returns the options that this release lists, with their defaults. */
  static synchronized Map<String, Option> defaults(Path folder) {
    if (defaults == null) {
      try (Options options = new Options()) {
        defaults = spellOut(options, folder);
      } catch (IOException | RocksDBException e) {
        throw new KvException("RocksDB cannot list its options: " + e.getMessage(), e);
      }
    }
    return defaults;
  }
}
