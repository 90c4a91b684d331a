package dev.kvbench.api.internal;

import dev.kvbench.api.KvException;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.Engine;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.UUID;
import java.util.function.Function;

/** A prefix of kvbench's own in the user's bucket. Nothing outside one is ever deleted. */
public final class OwnPrefix {
  private static final String START = "/kvbench-";

  private final ObjectStorage storage;
  private final StoreOptions options;
  private final String url;

  private OwnPrefix(ObjectStorage storage, StoreOptions given, String url) {
    this.storage = storage;
    this.url = url;
    this.options = applyTo(given);
  }

  /** Returns the option that names an object store, as it was spelled. The last one wins. */
  public static Optional<Map.Entry<String, String>> option(StoreOptions options) {
    return options.engineOptions().entrySet().stream()
        .filter(option -> Names.normalise(option.getKey()).equals(ObjectStorage.OPTION))
        .reduce((earlier, later) -> later);
  }

  /**
   * Chooses a new one under the prefix that the options name, if they name any.
   *
   * @throws IllegalArgumentException if the bucket cannot be used
   */
  public static Optional<OwnPrefix> under(String engine, StoreOptions options) {
    Optional<OwnPrefix> chosen =
        option(options)
            .map(
                option ->
                    option.getValue().replaceFirst("(?<!/)/$", "") + START + UUID.randomUUID())
            .flatMap(url -> at(engine, options, url));
    try {
      chosen.ifPresent(OwnPrefix::bytes);
    } catch (KvException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    return chosen;
  }

  /** Returns one that {@link #under} chose earlier, unless {@code url} cannot be such a one. */
  public static Optional<OwnPrefix> at(String engine, StoreOptions options, String url) {
    return ServiceLoader.load(Engine.class, Engine.class.getClassLoader()).stream()
        .filter(provider -> ObjectStorage.class.isAssignableFrom(provider.type()))
        .map(ServiceLoader.Provider::get)
        .filter(each -> each.name().equals(Names.normalise(engine)))
        .map(each -> new OwnPrefix((ObjectStorage) each, options, url))
        .filter(own -> url.matches(".*" + START + "[-0-9a-f]{36}"))
        .filter(own -> own.call(own.storage::keepsObjects))
        .findFirst();
  }

  /** Returns the bucket and the prefix. */
  public String url() {
    return url;
  }

  /** Returns these options with this prefix in place of the user's. */
  public StoreOptions applyTo(StoreOptions given) {
    return given.with(option(given).map(Map.Entry::getKey).orElse(ObjectStorage.OPTION), url);
  }

  /** Returns the size of all objects under it. */
  public long bytes() {
    return call(storage::objectBytes);
  }

  /** Deletes all objects under it. */
  public void delete() {
    call(
        own -> {
          storage.deleteObjects(own);
          return true;
        });
  }

  /** A run that was interrupted cleans up too, and an interrupt would fail the library's load. */
  private <T> T call(Function<StoreOptions, T> work) {
    boolean interrupted = Thread.interrupted();
    try {
      return work.apply(options);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
