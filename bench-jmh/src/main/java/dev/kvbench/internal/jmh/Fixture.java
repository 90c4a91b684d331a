package dev.kvbench.internal.jmh;

import dev.kvbench.api.Capability;
import dev.kvbench.api.KvStore;
import dev.kvbench.internal.loop.Stage;
import dev.kvbench.internal.loop.Worker;
import dev.kvbench.internal.origin.Origins;
import dev.kvbench.internal.source.Origin;
import dev.kvbench.internal.source.Work;
import dev.kvbench.internal.store.Scratch;
import dev.kvbench.internal.store.StoreFiles;
import dev.kvbench.internal.store.Suitability;
import dev.kvbench.internal.trial.Loader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** A loaded store in a scratch folder, with a worker for each of JMH's threads. */
final class Fixture {
  private final Subject subject;
  private final Scratch scratch;
  private final Work work;
  private final Stage stage;
  private final Map<Integer, Worker> workers = new ConcurrentHashMap<>();

  Fixture(Subject subject) throws IOException {
    this.subject = subject;
    scratch = Forks.scratch();
    Origin origin = Origins.of(subject.scenario(), subject.seed(), scratch.path());
    origin.prepare(() -> {});
    KvStore store = open();
    Loader.load(store, origin, progress -> {});
    if (!store.info().has(Capability.IN_MEMORY)) {
      store.close();
      StoreFiles.sync(directory());
      store = open();
    }
    work = origin.phases(store.info());
    stage = Stage.of(store, work, 1);
  }

  Path directory() {
    return scratch.path().resolve("store");
  }

  int threads() {
    return stage.phase().threads();
  }

  /** Makes a thread's worker; call it on that thread. */
  Worker worker(int thread) {
    return workers.computeIfAbsent(thread, number -> new Worker(stage, number));
  }

  /** Says that a thread has failed, so that no other waits for it. */
  void abandon() {
    work.abandon();
  }

  /** Checks the store as a trial does, so that a wrong engine fails its benchmark. */
  void checkAndDelete() throws IOException {
    try (scratch) {
      IntStream.range(0, threads()).forEach(thread -> worker(thread).close());
      KvStore store = stage.store();
      if (!store.info().has(Capability.IN_MEMORY)) {
        store.close();
        store = open();
      }
      try (KvStore checked = store) {
        if (!checked.info().has(Capability.DISCARDS_DATA)) {
          work.audit().check(checked, () -> {});
        }
      }
    }
  }

  private KvStore open() {
    return Suitability.open(subject.store(), directory(), subject.scenario());
  }
}
