package dev.kvbench.api.spi;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A storage library, found with {@link java.util.ServiceLoader}. Its constructor and {@link
 * #name()} load no native code, so that one broken engine does not take the others with it.
 */
public interface Engine {
  /** Returns the lower-case name by which users ask for it. */
  String name();

  /**
   * Loads the library and describes it.
   *
   * @throws dev.kvbench.api.KvException with the root cause, if the library cannot be loaded
   * @throws IllegalArgumentException if the options name a library that is missing or unsuitable
   */
  EngineInfo describe(StoreOptions options);

  /** Lists the common settings that {@link #open} would not honour exactly. */
  default List<Deviation> deviations(StoreOptions options) {
    return List.of();
  }

  /**
   * Declares the optional methods that its stores implement under these options. Those of an
   * ability that is native or emulated here are called, and an unsupported one is refused. One that
   * is left out is emulated with the required methods where that is possible. Called after {@link
   * #describe}.
   */
  default Map<Ability, Support> abilities(StoreOptions options) {
    return Map.of();
  }

  /**
   * Names those of its own options whose value is a further folder for a store's files, such as one
   * for its log. The benchmark gives each store a new folder inside the one that the user named,
   * counts its files and deletes it. This method loads no native code.
   */
  default Set<String> folderOptions() {
    return Set.of();
  }

  /**
   * Returns whether its stores keep data on the Java heap or allocate there as they work. The
   * benchmark then gives its JVM a heap and a collector that suit that. A binding that does neither
   * returns false and gets a small fixed heap, so that its resident memory is the library's own.
   * This method loads no native code.
   */
  default boolean usesHeap() {
    return true;
  }

  /**
   * Declares the options that {@code kvbench tune} searches: common settings that it honours, and
   * its own. This method loads no native code.
   */
  default List<Tunable> tunables() {
    return List.of();
  }

  /**
   * Returns a glob for the files in which a store lists its options in the engine's own format, if
   * it has such. {@code kvbench tune} hands out the last by name. This method loads no native code.
   */
  default Optional<String> optionsFiles() {
    return Optional.empty();
  }

  /**
   * Opens or creates a store in a directory that exists and is locked for this call's store.
   *
   * @throws IllegalArgumentException if one of the engine's own options is unknown or invalid
   */
  EngineStore open(Path directory, StoreOptions options);
}
