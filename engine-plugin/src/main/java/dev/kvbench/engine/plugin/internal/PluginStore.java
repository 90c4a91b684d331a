package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.Capability;
import dev.kvbench.api.KvException;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.locks.StampedLock;
import java.util.function.LongToIntFunction;

/** A {@code kvb_store}. */
final class PluginStore implements EngineStore {
  private static final String IDLE = "idle-micros";

  private final Description description;
  private final Plugin plugin;
  private final Functions functions;
  private final long store;
  private final Map<String, String> settings;
  private final StampedLock merging = new StampedLock();
  private volatile Duration idle = Duration.ZERO;

  PluginStore(Description description, Path directory, StoreOptions options) {
    this.description = description;
    plugin = description.plugin();
    functions = plugin.functions();
    byte[] path = Lines.terminated(directory.toString());
    byte[] lines = Lines.encode(description.openingOptions());
    settings = new LinkedHashMap<>(description.settings());
    try (Exchange exchange = new Exchange(plugin, description.name())) {
      store =
          exchange.handle(functions.kvb_open(path, lines, exchange.handlePlace(), exchange.out()));
      settings.putAll(Lines.decode(exchange.text()));
    }
    if (options.engineOptions().containsKey(LibraryEngine.LIBRARY)) {
      settings.put("plugin", description.name());
      settings.put(LibraryEngine.LIBRARY, plugin.file().toString());
    }
  }

  @Override
  public EngineSession session() {
    PluginSession session = plainSession();
    return has(Capability.NATIVE_MERGE) ? session : new MergingSession(session, merging);
  }

  /** Returns one that emulates no merge. */
  PluginSession plainSession() {
    return new PluginSession(description, store);
  }

  @Override
  public void flush() {
    if (has(Capability.FLUSH)) {
      call(out -> functions.kvb_flush(store, out));
    }
  }

  @Override
  public void compact() {
    call(out -> functions.kvb_compact(store, out));
  }

  @Override
  public void settle() {
    if (plugin.address("kvb_settle") != 0) {
      Map<String, String> answer = Lines.decode(call(out -> functions.kvb_settle(store, out)));
      idle = Duration.of(counter(IDLE, answer.getOrDefault(IDLE, "0")), ChronoUnit.MICROS);
    } else {
      flush();
    }
  }

  @Override
  public Duration idleAtEndOfSettle() {
    return idle;
  }

  @Override
  public void backup(Path directory) {
    byte[] path = Lines.terminated(directory.toString());
    call(out -> functions.kvb_backup(store, path, out));
  }

  @Override
  public Map<String, String> settings() {
    return settings;
  }

  @Override
  public Map<String, Long> statistics() {
    Map<String, Long> counters = new LinkedHashMap<>();
    if (has(Capability.STATISTICS)) {
      Lines.decode(call(out -> functions.kvb_statistics(store, out)))
          .forEach((name, text) -> counters.put(name, counter(name, text)));
    }
    return counters;
  }

  @Override
  public void close() {
    call(out -> functions.kvb_close(store, out));
  }

  private long counter(String name, String text) {
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException e) {
      throw new KvException(
          description.name() + ": the statistic " + name + " is no whole number: " + text, e);
    }
  }

  private boolean has(Capability capability) {
    return description.info().has(capability);
  }

  private String call(LongToIntFunction function) {
    try (Exchange exchange = new Exchange(plugin, description.name())) {
      exchange.check(function.applyAsInt(exchange.out()));
      return exchange.text();
    }
  }
}
