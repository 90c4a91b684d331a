package dev.kvbench.internal.trial;

import dev.kvbench.api.Capability;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.internal.launch.Launch;
import dev.kvbench.internal.store.StoreSpec;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What an opened store says about itself.
 *
 * @param keepsData false for an engine whose answers cannot be checked
 * @param warnings the settings that it does not meet exactly
 * @param separationNotes what it has to say of values that are large enough to be separated
 */
public record EngineFacts(
    String version,
    boolean keepsData,
    boolean nativeMerge,
    boolean skipsUnchangedPuts,
    Map<String, String> settings,
    List<String> warnings,
    List<String> separationNotes)
    implements Serializable {

  static EngineFacts of(StoreSpec spec, KvStore store) {
    EngineInfo info = store.info();
    Map<String, String> settings = new LinkedHashMap<>(store.settings());
    Launch.allocator(spec)
        .ifPresent(
            allocator ->
                settings.put(StoreSpec.ALLOCATOR, spec.settings().get(StoreSpec.ALLOCATOR)));
    List<String> warnings = new ArrayList<>();
    List<String> separationNotes = new ArrayList<>();
    for (Deviation deviation : store.deviations()) {
      boolean note =
          deviation.substitute() == null
              && deviation.setting().equals(CommonSetting.VALUE_SEPARATION.key());
      (note ? separationNotes : warnings).add(describe(deviation));
    }
    return new EngineFacts(
        info.version(),
        !info.has(Capability.DISCARDS_DATA),
        info.has(Capability.NATIVE_MERGE),
        info.has(Capability.SKIPS_UNCHANGED_PUTS),
        settings,
        warnings,
        separationNotes);
  }

  /** Returns whether a value of this size is kept apart from its key. */
  boolean separates(long valueBytes) {
    String least = settings.getOrDefault(CommonSetting.VALUE_SEPARATION.key(), "off");
    return least.matches("\\d{1,18}") && valueBytes >= Long.parseLong(least);
  }

  /** Returns a deviation as a warning. */
  public static String describe(Deviation deviation) {
    return deviation.setting()
        + (deviation.substitute() == null ? "" : " is replaced by " + deviation.substitute())
        + ": "
        + deviation.reason();
  }
}
