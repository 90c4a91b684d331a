package dev.kvbench.internal.trial;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Capability;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Support;
import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.internal.ObjectStorage;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.store.LaunchSettings;
import dev.kvbench.internal.store.StoreSpec;
import java.io.Serializable;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What an opened store says about itself.
 *
 * @param keepsData false for an engine whose answers cannot be checked
 * @param deviations the settings that it does not meet exactly, whatever the work
 */
public record EngineFacts(
    String version,
    boolean keepsData,
    boolean nativeMerge,
    Map<Ability, Support> abilities,
    Map<String, String> settings,
    List<Deviation> deviations)
    implements Serializable {

  static EngineFacts of(StoreSpec spec, KvStore store) {
    EngineInfo info = store.info();
    Map<String, String> settings = new LinkedHashMap<>(store.settings());
    LaunchSettings.PROCESS.forEach(name -> settings.compute(name, spec.settings()::getOrDefault));
    if (info.has(Capability.IN_MEMORY)) {
      settings.put(Trial.IN_MEMORY, "true");
    }
    // The engine knows only the scratch folders and prefixes, whose names differ from trial to
    // trial.
    settings.putAll(spec.folders());
    spec.objectStore().ifPresent(url -> settings.replace(ObjectStorage.OPTION, url));
    return new EngineFacts(
        info.version(),
        !info.has(Capability.DISCARDS_DATA),
        info.has(Capability.NATIVE_MERGE),
        Arrays.stream(Ability.values())
            .collect(Collectors.toMap(ability -> ability, store::support)),
        settings,
        store.deviations());
  }

  /** Returns whether the engine keeps nothing over a close. */
  public boolean inMemory() {
    return Trial.isInMemory(settings);
  }

  /** Returns whether a value of this size is kept apart from its key. */
  boolean separates(long valueBytes) {
    String least = settings.getOrDefault(CommonSetting.VALUE_SEPARATION.key(), "off");
    return least.matches("\\d{1,18}") && valueBytes >= Long.parseLong(least);
  }
}
