package dev.kvbench.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Refuses keys and values before they reach native code. */
final class Arguments {
  private Arguments() {}

  static Bytes view(byte @Nullable [] array, String role) {
    if (array == null) {
      throw new NullPointerException("the " + role + " is null");
    }
    return Bytes.of(array);
  }

  static void checkKey(Bytes key) {
    if (Objects.requireNonNull(key, "the key is null").length() == 0) {
      throw new IllegalArgumentException("the key is empty; a key needs at least one byte");
    }
  }

  static void checkLength(String role, int length, int limit) {
    if (length > limit) {
      throw new IllegalArgumentException(
          "the " + role + " is too large: " + length + " bytes, and this engine takes " + limit);
    }
  }
}
