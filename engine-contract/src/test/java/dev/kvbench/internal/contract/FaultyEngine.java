package dev.kvbench.internal.contract;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Capability;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.Durability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** An engine in memory that is right but for the fault named by its option {@code library}. */
public final class FaultyEngine implements Engine {
  private static final String ID = "id";
  private static final Map<String, NavigableMap<byte[], byte[]>> DISK = new ConcurrentHashMap<>();

  @Override
  public String name() {
    return "faulty";
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    Set<Capability> capabilities =
        EnumSet.complementOf(
            EnumSet.of(
                Capability.DISCARDS_DATA, Capability.SKIPS_UNCHANGED_PUTS, Capability.IN_MEMORY));
    return new EngineInfo("1", capabilities, EnumSet.allOf(Durability.class), 1000, 1 << 20);
  }

  @Override
  public List<Deviation> deviations(StoreOptions options) {
    return fault(options) == Fault.REPLACES_A_DECLARED_DURABILITY
        ? List.of(new Deviation("durability", "process", "faulty never syncs"))
        : List.of();
  }

  @Override
  public Map<Ability, Support> abilities(StoreOptions options) {
    Map<Ability, Support> abilities = new EnumMap<>(Ability.class);
    for (Ability ability : Ability.values()) {
      boolean refused = ability.name().equals(options.engineOptions().get("without"));
      abilities.put(ability, refused ? Support.unsupported("faulty will not") : Support.NATIVE);
    }
    return abilities;
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    Fault fault = fault(options);
    for (String name : options.engineOptions().keySet()) {
      if (!name.equals("library") && fault != Fault.TAKES_ANY_OPTION) {
        throw new IllegalArgumentException("unknown option " + name);
      }
    }
    Map<String, String> settings = new HashMap<>(options.common());
    deviations(options).forEach(each -> settings.put(each.setting(), each.substitute()));
    if (fault == Fault.SILENT_SUBSTITUTE) {
      settings.put("compression", "lz4");
    }
    Comparator<byte[]> order =
        fault == Fault.SIGNED_ORDER ? Arrays::compare : Arrays::compareUnsigned;
    if (!Files.exists(directory.resolve(ID))) {
      save(directory, new TreeMap<>(order));
    }
    try {
      return new FaultyStore(DISK.get(Files.readString(directory.resolve(ID))), settings, fault);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Leaves a file that stands for the rows, so that a store can be moved. */
  static void save(Path directory, NavigableMap<byte[], byte[]> rows) {
    String id = UUID.randomUUID().toString();
    DISK.put(id, rows);
    try {
      Files.writeString(Files.createDirectories(directory).resolve(ID), id);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Fault fault(StoreOptions options) {
    String name = options.engineOptions().get("library");
    return name == null ? null : Fault.valueOf(name);
  }
}
