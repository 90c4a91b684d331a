package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Capability;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.Durability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.OptionText;
import dev.kvbench.api.spi.Setting;
import dev.kvbench.api.spi.Tunable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The engine {@code rocksdb}. */
public final class RocksEngine implements Engine {
  /** RocksDB's authors advise against keys over 8 MB. */
  private static final int MAX_KEY_BYTES = 8 << 20;

  private static final int MAX_VALUE_BYTES = 1 << 30;

  private static final Deviation KEEPS_DELETED =
      new Deviation(
              "settling",
              null,
              "deletes make no compaction due in RocksDB, so it settles without reclaiming their"
                  + " space")
          .onlyAfterDeletes();

  /** For {@link java.util.ServiceLoader}. */
  public RocksEngine() {}

  @Override
  public String name() {
    return "rocksdb";
  }

  @Override
  public boolean usesHeap() {
    return false;
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    return new EngineInfo(
        new Extras(options).library().version(),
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
              Setting.BACKGROUND_THREADS.key(),
              "2",
              "RocksDB needs a flush and a compaction thread"));
    }
    Extras extras = new Extras(options);
    String problem = extras.library().glueProblem();
    if (problem != null) {
      deviations.add(
          new Deviation(
              Extras.GLUE,
              "false",
              "RocksDB's scans are slower without kvbench's native glue: " + problem));
    }
    boolean collects = extras.others().keySet().stream().anyMatch(RocksEngine::isCollectors);
    if (extras.text(Extras.FILE).isPresent() || !extras.glue()) {
      Configuration configuration =
          new Configuration(options, Path.of(System.getProperty("java.io.tmpdir")));
      deviations.addAll(configuration.deviations());
      collects |= configuration.has(OwnOption.COLLECTORS);
    }
    if (!collects) {
      deviations.add(KEEPS_DELETED);
    }
    return deviations;
  }

  @Override
  public Map<Ability, Support> abilities(StoreOptions options) {
    Map<Ability, Support> abilities = new EnumMap<>(Ability.class);
    for (Ability ability :
        List.of(
            Ability.MULTI_GET,
            Ability.BOUNDED_CURSOR,
            Ability.REVERSE_CURSOR,
            Ability.DELETE_RANGE,
            Ability.SNAPSHOT,
            Ability.BACKUP)) {
      abilities.put(ability, Support.NATIVE);
    }
    if (new Extras(options).transactions()) {
      abilities.put(Ability.TRANSACTION, Support.NATIVE);
    }
    return abilities;
  }

  private static boolean isCollectors(String name) {
    return OptionText.normalise(name).equals(OptionText.normalise(OwnOption.COLLECTORS));
  }

  @Override
  public Set<String> folderOptions() {
    return OwnOption.FOLDERS;
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    Configuration configuration = new Configuration(options, RocksStore.nameable(directory));
    return RocksStore.open(configuration, directory);
  }

  @Override
  public List<Tunable> tunables() {
    return Stream.concat(
            Tunable.common().stream(),
            Stream.of(
                Tunable.of("max_write_buffer_number", "2", "3", "4", "6"),
                Tunable.of(
                    "compaction_style", "kCompactionStyleLevel", "kCompactionStyleUniversal"),
                Tunable.range("level0_file_num_compaction_trigger", "2", "16"),
                Tunable.range("max_bytes_for_level_base", "64MiB", "2GiB"),
                Tunable.range("block_size", "2KiB", "64KiB"),
                Tunable.of("enable_pipelined_write", "false", "true")))
        .toList();
  }

  @Override
  public Optional<String> optionsFiles() {
    return Optional.of("OPTIONS-*[0-9]");
  }
}
