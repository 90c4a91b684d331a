package dev.kvbench.engine.rocksdb.internal;

import static dev.kvbench.engine.rocksdb.internal.Option.Section.DATABASE;
import static dev.kvbench.engine.rocksdb.internal.Option.Section.TABLE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collection;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Properties;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.BloomFilter;
import org.rocksdb.Cache;
import org.rocksdb.ColumnFamilyOptions;
import org.rocksdb.DBOptions;
import org.rocksdb.Filter;
import org.rocksdb.HyperClockCache;
import org.rocksdb.Options;
import org.rocksdb.StringAppendOperator;

/** Turns options from text into rocksdbjni's objects. */
final class NativeOptions {
  /** How RocksDB writes down the merge operator of every store. */
  static final String APPEND = "StringAppendOperator";

  private NativeOptions() {}

  /** Refuses an option that RocksDB cannot read. rocksdbjni would not say which of many it was. */
  static void check(Option option) {
    try (Options alone = parse(List.of(option))) {
      if (alone == null) {
        throw OwnOption.refusal(option.name(), option.value());
      }
    }
  }

  /** Returns new options, for the caller to close. */
  static Options create(Collection<Option> options) {
    Options created = parse(options);
    if (created == null) {
      throw new IllegalArgumentException("RocksDB refuses these options together: " + options);
    }
    try (StringAppendOperator append = new StringAppendOperator("")) {
      return created.setCreateIfMissing(true).setMergeOperator(append);
    }
  }

  /** Gives the tables a HyperClockCache, which no text can name, and keeps all their options. */
  static void useClockCache(Options target, long bytes, Collection<Option> options) {
    byte[] table = (OwnOption.TABLE_GROUP + "=" + table(options) + "\0").getBytes(UTF_8);
    byte[] error = Glue.useClockCache(target.getNativeHandle(), bytes, table);
    if (error != null) {
      throw new IllegalArgumentException("RocksDB refuses: " + new String(error, UTF_8));
    }
  }

  /** Does the same without the glue, for tables that have no other option than a bloom filter. */
  static void useClockCache(Options target, long bytes, OptionalDouble bitsPerKey) {
    // An entry size of 0 lets the cache size its own table, as the default one does.
    try (Cache cache = new HyperClockCache(bytes, 0, -1, false);
        Filter filter = bitsPerKey.isPresent() ? new BloomFilter(bitsPerKey.getAsDouble()) : null) {
      target.setTableFormatConfig(
          new BlockBasedTableConfig().setBlockCache(cache).setFilterPolicy(filter));
    }
  }

  private static String table(Collection<Option> options) {
    return options.stream()
        .filter(each -> each.section() == TABLE)
        .map(each -> each.name() + "=" + each.value() + ";")
        .collect(Collectors.joining("", "{", "}"));
  }

  private static @Nullable Options parse(Collection<Option> options) {
    Properties database = new Properties();
    Properties family = new Properties();
    // Neither may be empty.
    database.setProperty("create_if_missing", "true");
    family.setProperty(OwnOption.TABLE_GROUP, table(options));
    for (Option option : options) {
      if (option.section() != TABLE) {
        (option.section() == DATABASE ? database : family)
            .setProperty(option.name(), option.value());
      }
    }
    try (DBOptions first = DBOptions.getDBOptionsFromProps(database);
        ColumnFamilyOptions second = ColumnFamilyOptions.getColumnFamilyOptionsFromProps(family)) {
      return first == null || second == null ? null : new Options(first, second);
    }
  }
}
