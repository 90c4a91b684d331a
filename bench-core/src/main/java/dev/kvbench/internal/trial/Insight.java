package dev.kvbench.internal.trial;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.machine.Roles;
import dev.kvbench.internal.profile.Sampler;
import java.io.IOException;
import java.io.Serializable;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Notes in the measured process what its parent needs to tell where each phase's time went. */
final class Insight {
  /**
   * One phase's notes.
   *
   * @param stallMicros null if the phase did not write, or the engine does not count them
   */
  record Notes(Roles roles, @Nullable Long stallMicros) implements Serializable {}

  private final KvStore store;
  private final String main = Roles.current();
  private final Map<String, Thread> callers = new ConcurrentHashMap<>();
  private long stalledMicros;

  Insight(KvStore store) {
    this.store = store;
  }

  /** Runs on each calling thread before a phase. */
  void enlist() {
    callers.put(Roles.current(), Thread.currentThread());
  }

  /** Returns the calling threads by the kernel's ids. */
  Map<String, Thread> callers() {
    return callers;
  }

  /** Begins a phase, before the parent takes its readings. */
  void begin(int phase) throws IOException {
    Sampler.start(phase, callers.values());
  }

  /** Ends a phase, once the parent has taken its readings. */
  Notes end(boolean wrote) {
    Sampler.stop();
    Roles roles = new Roles(Set.copyOf(callers.keySet()), main);
    callers.clear();
    Long stalled = wrote ? store.statistics().get("stallMicros") : null;
    if (stalled == null) {
      return new Notes(roles, null);
    }
    long before = stalledMicros;
    stalledMicros = stalled;
    return new Notes(roles, stalled - before);
  }
}
