package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Capability;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.Durability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.KvException;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The engine {@code rocksdb}. */
public final class RocksEngine implements Engine {
  /** RocksDB's authors advise against keys over 8 MB. */
  private static final int MAX_KEY_BYTES = 8 << 20;

  private static final int MAX_VALUE_BYTES = 1 << 30;

  /** For {@link java.util.ServiceLoader}. */
  public RocksEngine() {}

  @Override
  public String name() {
    return "rocksdb";
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    return new EngineInfo(
        library(options).version(),
        EnumSet.of(
            Capability.NATIVE_MERGE,
            Capability.FLUSH,
            Capability.COMPACT,
            Capability.STATISTICS,
            Capability.SNAPSHOT_CURSOR),
        EnumSet.allOf(Durability.class),
        MAX_KEY_BYTES,
        MAX_VALUE_BYTES);
  }

  @Override
  public List<Deviation> deviations(StoreOptions options) {
    List<Deviation> deviations = new ArrayList<>();
    if (options.backgroundThreads() < 2) {
      deviations.add(
          new Deviation(
              CommonSetting.BACKGROUND_THREADS.key(),
              "2",
              "RocksDB needs a flush and a compaction thread"));
    }
    String problem = library(options).glueProblem();
    if (problem != null) {
      deviations.add(
          new Deviation(
              Configuration.GLUE,
              "false",
              "RocksDB's scans are slower without kvbench's native glue: " + problem));
    }
    return deviations;
  }

  @Override
  public Set<String> folderOptions() {
    return Set.of("wal_dir", "db_log_dir");
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    // JNI hands these over in an encoding of its own, which would name another directory.
    if (directory.toString().codePoints().anyMatch(Character::isSupplementaryCodePoint)) {
      throw new KvException(
          "rocksdbjni cannot open a path with an emoji or a like character: " + directory);
    }
    return RocksStore.open(new Configuration(library(options), options, directory), directory);
  }

  private static Library library(StoreOptions options) {
    return Library.load(options.engineOptions().get(Configuration.LIBRARY));
  }
}
