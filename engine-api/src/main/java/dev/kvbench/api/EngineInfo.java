package dev.kvbench.api;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/**
 * What an engine is and can do.
 *
 * @param version the version of the storage library, not of its binding
 * @param capabilities its optional abilities
 * @param durabilities the durability classes that it offers; none with {@link Capability#IN_MEMORY}
 * @param maxKeyBytes the longest key
 * @param maxValueBytes the longest value
 */
public record EngineInfo(
    String version,
    Set<Capability> capabilities,
    Set<Durability> durabilities,
    int maxKeyBytes,
    int maxValueBytes) {
  /** Copies the sets, in the order of their constants. */
  public EngineInfo {
    capabilities = Collections.unmodifiableSet(new TreeSet<>(capabilities));
    durabilities =
        capabilities.contains(Capability.IN_MEMORY)
            ? Set.of()
            : Collections.unmodifiableSet(new TreeSet<>(durabilities));
  }

  /** Returns whether the engine declares {@code capability}. */
  public boolean has(Capability capability) {
    return capabilities.contains(capability);
  }
}
