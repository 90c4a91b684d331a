package dev.kvbench.internal.contract;

import static dev.kvbench.internal.contract.Data.key;

import dev.kvbench.api.Batch;
import dev.kvbench.api.KvStore;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Batches that each give the same keys a new version, so that a view shows its moment. */
final class Versions {
  static final int KEYS = 50;

  private final KvStore store;
  private volatile int acknowledged = -1;

  /** Writes the first version. */
  Versions(KvStore store) {
    this.store = store;
    write(1);
  }

  /** Writes so many more versions, on one thread at a time. */
  void write(int count) {
    for (int i = 0; i < count; i++) {
      int version = acknowledged + 1;
      Batch batch = new Batch();
      for (int number = 0; number < KEYS; number++) {
        batch.put(key(number), key(version));
      }
      store.write(batch);
      acknowledged = version;
    }
  }

  int acknowledged() {
    return acknowledged;
  }

  /** Expects that all keys have one version, and none older than {@code least}. */
  static void expectOneMoment(UnaryOperator<byte @Nullable []> get, int least) {
    byte[] first = get.apply(key(0));
    Expect.that(
        Arrays.compare(first, key(least)) >= 0,
        "%s is %s, though %s had been acknowledged"
            .formatted(Data.show(key(0)), Data.show(first), Data.show(key(least))));
    for (int number = 1; number < KEYS; number++) {
      byte[] key = key(number);
      Expect.during(
          () -> "though one batch wrote it and " + Data.show(key(0)),
          () -> Expect.get(get, key, first));
    }
  }
}
