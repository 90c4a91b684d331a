package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.KvException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rocksdb.Env;
import org.rocksdb.Options;
import org.rocksdb.OptionsUtil;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;

/** The file in which RocksDB lists every option that it has, with the value in force. */
final class OptionsFile {
  /** The three groups of options, each with the start of its heading. */
  enum Section {
    DATABASE("[DBOptions"),
    FAMILY("[CFOptions"),
    TABLE("[TableOptions");

    private final String heading;

    Section(String heading) {
      this.heading = heading;
    }
  }

  record Option(Section section, String name, String value) {}

  private static @Nullable Map<String, Option> defaults;

  private OptionsFile() {}

  /** Reads a database's options by name. */
  static Map<String, Option> read(Path directory) throws IOException, RocksDBException {
    String file = OptionsUtil.getLatestOptionsFileName(directory.toString(), Env.getDefault());
    Map<String, Option> options = new LinkedHashMap<>();
    Section current = null;
    for (String line : Files.readAllLines(directory.resolve(file))) {
      for (Section section : Section.values()) {
        current = line.startsWith(section.heading) ? section : current;
      }
      String[] pair = line.strip().split("=", 2);
      if (current != null && pair.length == 2) {
        options.put(pair[0], new Option(current, pair[0], pair[1]));
      }
    }
    return options;
  }

  /** Learns which options this release has from an empty database, made briefly under a folder. */
  static synchronized Map<String, Option> defaults(Path folder) {
    if (defaults == null) {
      try (Options options = new Options()) {
        Path probe = Files.createTempDirectory(folder, "defaults");
        try {
          RocksDB.open(options.setCreateIfMissing(true), probe.toString()).closeE();
          defaults = read(probe);
        } finally {
          RocksDB.destroyDB(probe.toString(), options);
        }
      } catch (IOException | RocksDBException e) {
        throw new KvException("RocksDB cannot list its options: " + e.getMessage(), e);
      }
    }
    return defaults;
  }
}
