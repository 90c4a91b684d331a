package dev.kvbench.api;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Adds a store's first failure to its later ones. An engine that has failed for good often says no
 * more than "db is closed", and perhaps to another thread than the one that was told why.
 */
final class FirstFailure {
  private final AtomicReference<@Nullable KvException> first = new AtomicReference<>();

  /** Returns what to throw for an engine's failure. */
  KvException explain(KvException failure) {
    if (failure instanceof UnsupportedException) {
      return failure;
    }
    KvException earlier = first.compareAndExchange(null, failure);
    if (earlier == null || Objects.equals(earlier.getMessage(), failure.getMessage())) {
      return failure;
    }
    // Callers may catch an engine's own subclass, which cannot be made anew.
    KvException explained =
        failure.getClass() == KvException.class
            ? new KvException(
                failure.getMessage() + "; this store's first failure was: " + earlier.getMessage(),
                failure)
            : failure;
    explained.addSuppressed(earlier);
    return explained;
  }
}
