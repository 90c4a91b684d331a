package dev.kvbench.internal.report.model;

import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes settings and parameters for people. */
public final class Settings {
  private static final Set<String> SIZES =
      Set.of("memtable-size", "block-cache-size", "value-separation");

  private Settings() {}

  /** Returns a setting's value, with a unit where it is a whole number of KiB or more. */
  public static String show(String name, String value) {
    OptionalLong bytes = SIZES.contains(name) ? number(value) : OptionalLong.empty();
    if (bytes.isEmpty()) {
      return value;
    }
    long rest = bytes.getAsLong();
    String unit = "B";
    for (String larger : List.of("KiB", "MiB", "GiB")) {
      if (rest == 0 || rest % 1024 != 0) {
        break;
      }
      rest /= 1024;
      unit = larger;
    }
    return rest + " " + unit;
  }

  /** Reads a value that is a whole number. */
  public static OptionalLong number(@Nullable Object value) {
    String text = String.valueOf(value);
    return text.matches("\\d{1,18}") ? OptionalLong.of(Long.parseLong(text)) : OptionalLong.empty();
  }
}
