package dev.kvbench.engine.nothing.internal;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Capability;
import dev.kvbench.api.Durability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.EngineTransaction;
import dev.kvbench.api.spi.OptionText;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;

/** Accepts every write and finds nothing, so that all the time a trial takes is the harness's. */
public final class NullEngine implements Engine {
  /** Called by the service loader. */
  public NullEngine() {}

  @Override
  public String name() {
    return "null";
  }

  @Override
  public boolean usesHeap() {
    return false;
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    return new EngineInfo(
        "1",
        EnumSet.of(Capability.DISCARDS_DATA, Capability.NATIVE_MERGE, Capability.COMPACT),
        EnumSet.noneOf(Durability.class),
        Integer.MAX_VALUE,
        Integer.MAX_VALUE);
  }

  @Override
  public Map<Ability, Support> abilities(StoreOptions options) {
    Map<Ability, Support> all = new EnumMap<>(Ability.class);
    for (Ability ability : Ability.values()) {
      all.put(ability, Support.NATIVE);
    }
    return all;
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    if (!options.engineOptions().isEmpty()) {
      String name = options.engineOptions().keySet().iterator().next();
      throw OptionText.unknown("null option", name, options.common().keySet());
    }
    return new Nothing(options.common());
  }

  private record Nothing(Map<String, String> settings)
      implements EngineStore, EngineSession, EngineCursor, EngineRangeCursor, EngineTransaction {
    @Override
    public EngineSession session() {
      return this;
    }

    @Override
    public void put(Bytes key, Bytes value) {}

    @Override
    public boolean get(Bytes key, Bytes value) {
      return false;
    }

    @Override
    public void delete(Bytes key) {}

    @Override
    public void merge(Bytes key, Bytes operand) {}

    @Override
    public void write(byte[] packed, int length, int count) {}

    @Override
    public EngineCursor cursor() {
      return this;
    }

    @Override
    public boolean seek(Bytes from, int limit, Page page) {
      return false;
    }

    @Override
    public boolean seek(Bytes from, Bytes to, boolean backwards, int limit, Page page) {
      return false;
    }

    @Override
    public boolean next(int limit, Page page) {
      return false;
    }

    @Override
    public void multiGet(byte[] keys, int length, int count, Page values) {
      int bytes = count * Packed.ITEM_HEADER;
      // Every byte of the length that means absent is the same.
      Arrays.fill(values.reserve(bytes), 0, bytes, (byte) Packed.ABSENT);
      values.advance(count, bytes);
    }

    @Override
    public EngineRangeCursor rangeCursor() {
      return this;
    }

    @Override
    public void deleteRange(Bytes from, Bytes to) {}

    @Override
    public EngineReader openSnapshot() {
      return this;
    }

    @Override
    public EngineTransaction beginTransaction() {
      return this;
    }

    @Override
    public boolean commit() {
      return true;
    }

    @Override
    public void rollback() {}

    @Override
    public void backup(Path directory) {}

    @Override
    public void close() {}
  }
}
