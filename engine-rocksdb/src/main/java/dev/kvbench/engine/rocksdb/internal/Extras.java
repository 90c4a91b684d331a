package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.OptionText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells the options that kvbench adds to RocksDB from those that are RocksDB's own. */
record Extras(StoreOptions options) {
  static final String LIBRARY = "library";
  static final String GLUE = "native-glue";
  static final String STATISTICS = "statistics";
  static final String CACHE_TYPE = "block-cache-type";
  static final String TRANSACTIONS = "transactions";
  static final String FILE = "options-file";
  static final String FILE_FAMILY = "options-file-family";
  static final List<String> NAMES =
      List.of(LIBRARY, GLUE, STATISTICS, CACHE_TYPE, TRANSACTIONS, FILE, FILE_FAMILY);

  Optional<String> text(String name) {
    return options.engineOptions().entrySet().stream()
        .filter(each -> OptionText.normalise(each.getKey()).equals(name))
        .map(Map.Entry::getValue)
        .reduce((earlier, later) -> later);
  }

  boolean flag(String name, boolean initial) {
    return text(name).map(text -> OptionText.flag(name, text)).orElse(initial);
  }

  /** Loads the RocksDB that the options ask for. */
  Library library() {
    return Library.load(text(LIBRARY).orElse(null));
  }

  boolean glue() {
    return flag(GLUE, true) && library().glueProblem() == null;
  }

  /** Returns whether the glue can open a {@link SerialDatabase}. */
  boolean serialCommits() {
    return glue() && Glue.hasSerialCommits();
  }

  /** By default a store has RocksDB's transactions only where they cost its other calls nothing. */
  boolean transactions() {
    return flag(TRANSACTIONS, serialCommits());
  }

  /** Returns the options that go by RocksDB's names. */
  Map<String, String> others() {
    Map<String, String> others = new LinkedHashMap<>(options.engineOptions());
    others.keySet().removeIf(name -> NAMES.contains(OptionText.normalise(name)));
    return others;
  }
}
