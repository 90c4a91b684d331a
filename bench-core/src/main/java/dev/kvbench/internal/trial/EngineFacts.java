package dev.kvbench.internal.trial;

import dev.kvbench.api.Capability;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.KvStore;
import dev.kvbench.internal.store.StoreSpec;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What an opened store says about itself.
 *
 * @param keepsData false for an engine whose answers cannot be checked
 * @param warnings the settings that it does not meet exactly
 */
public record EngineFacts(
    String version,
    boolean keepsData,
    boolean nativeMerge,
    Map<String, String> settings,
    List<String> warnings)
    implements Serializable {

  static EngineFacts of(StoreSpec spec, KvStore store) {
    EngineInfo info = store.info();
    Map<String, String> settings = new LinkedHashMap<>(store.settings());
    spec.allocator()
        .ifPresent(
            allocator ->
                settings.put(StoreSpec.ALLOCATOR, spec.settings().get(StoreSpec.ALLOCATOR)));
    return new EngineFacts(
        info.version(),
        !info.has(Capability.DISCARDS_DATA),
        info.has(Capability.NATIVE_MERGE),
        settings,
        store.deviations().stream().map(EngineFacts::describe).toList());
  }

  /** Returns a deviation as a warning. */
  public static String describe(Deviation deviation) {
    return deviation.setting()
        + (deviation.substitute() == null ? "" : " is replaced by " + deviation.substitute())
        + ": "
        + deviation.reason();
  }
}
