package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.Capability;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.Durability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.internal.NativeLibraries;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lmdbjava.Meta;

/** LMDB through lmdbjava. */
public final class LmdbEngine implements Engine {
  static final int MAX_KEY_BYTES = 511;

  private static final String LIBRARY_PROPERTY = "lmdbjava.native.lib";

  private static @Nullable String version;

  /** Called by the service loader. */
  public LmdbEngine() {}

  @Override
  public String name() {
    return "lmdb";
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    return new EngineInfo(
        load(),
        EnumSet.of(Capability.SNAPSHOT_CURSOR, Capability.STATISTICS),
        EnumSet.allOf(Durability.class),
        MAX_KEY_BYTES,
        Span.LONGEST);
  }

  @Override
  public List<Deviation> deviations(StoreOptions options) {
    return Configuration.deviations(options);
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    return LmdbStore.open(directory, new Configuration(options));
  }

  /**
   * Loads the library and returns its version. Left alone, lmdbjava would unpack a new copy for
   * each JVM, which a killed one leaves behind.
   */
  private static synchronized String load() {
    if (version == null) {
      String platform = NativeLibraries.platform();
      boolean unpack =
          platform.startsWith("linux-") && System.getProperty(LIBRARY_PROPERTY) == null;
      if (unpack) {
        String resource = "/org/lmdbjava/native/" + platform.substring(6) + "-linux-gnu.so";
        Path library = NativeLibraries.unpack(Meta.class, resource, "liblmdb.so");
        System.setProperty(LIBRARY_PROPERTY, library.toString());
      }
      try {
        Meta.Version loaded = Meta.version();
        version = loaded.major + "." + loaded.minor + "." + loaded.patch;
      } finally {
        if (unpack) {
          System.clearProperty(LIBRARY_PROPERTY);
        }
      }
    }
    return version;
  }
}
