package dev.kvbench.internal.suite;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An error in a suite that already says where it is. */
final class Located extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  Located(String place, @Nullable String message) {
    super(place.isEmpty() ? message : place + ": " + message);
  }

  /** Runs {@code action}, and puts the place in front of any error that has none yet. */
  static <T> T at(String place, Supplier<T> action) {
    try {
      return action.get();
    } catch (Located e) {
      throw e;
    } catch (IllegalArgumentException e) {
      throw new Located(place, e.getMessage());
    }
  }
}
