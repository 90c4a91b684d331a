package dev.kvbench.api.internal;

import dev.kvbench.api.StoreOptions;

/** An engine that can keep a store under a prefix of an object store. No store need be open. */
public interface ObjectStorage {
  /** The option that names the bucket and the prefix. */
  String OPTION = "object-store";

  /** Returns whether the library that these options choose can do so. */
  boolean keepsObjects(StoreOptions options);

  /** Returns the bytes under the options' prefix. */
  long objectBytes(StoreOptions options);

  /** Deletes all under the options' prefix. */
  void deleteObjects(StoreOptions options);
}
