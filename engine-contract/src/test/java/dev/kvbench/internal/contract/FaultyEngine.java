package dev.kvbench.internal.contract;

import dev.kvbench.api.Capability;
import dev.kvbench.api.Durability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** An engine in memory that is right but for the fault named by its option {@code library}. */
public final class FaultyEngine implements Engine {
  private static final Map<Path, NavigableMap<byte[], byte[]>> DISK = new ConcurrentHashMap<>();

  @Override
  public String name() {
    return "faulty";
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    Set<Durability> durabilities = EnumSet.allOf(Durability.class);
    if (fault(options) == Fault.UNDECLARED_DURABILITY) {
      durabilities.remove(Durability.FSYNC);
    }
    Set<Capability> capabilities =
        EnumSet.complementOf(EnumSet.of(Capability.DISCARDS_DATA, Capability.SKIPS_UNCHANGED_PUTS));
    return new EngineInfo("1", capabilities, durabilities, 1000, 1 << 20);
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
    if (fault == Fault.SILENT_SUBSTITUTE) {
      settings.put("compression", "lz4");
    }
    Comparator<byte[]> order =
        fault == Fault.SIGNED_ORDER ? Arrays::compare : Arrays::compareUnsigned;
    return new FaultyStore(
        DISK.computeIfAbsent(directory, unused -> new TreeMap<>(order)), settings, fault);
  }

  private static Fault fault(StoreOptions options) {
    String name = options.engineOptions().get("library");
    return name == null ? null : Fault.valueOf(name);
  }
}
