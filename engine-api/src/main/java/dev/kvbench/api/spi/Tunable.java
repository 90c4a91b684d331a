package dev.kvbench.api.spi;

import dev.kvbench.api.internal.Steps;
import java.util.List;

/**
 * An option that is worth searching, with the values to try. The search takes numbers and sizes
 * that are near each other to behave alike. No value may weaken what a write survives.
 *
 * @param name that of a common setting, or of one of the engine's own options
 * @param values as a user would write them
 */
public record Tunable(String name, List<String> values) {
  /** Checks that there is a name and a value. */
  public Tunable {
    name = name.strip();
    values = values.stream().map(String::strip).distinct().toList();
    if (name.isEmpty() || values.isEmpty() || values.contains("")) {
      throw new IllegalArgumentException(
          "the option " + OptionText.quote(name) + " needs a name and values that are not empty");
    }
  }

  /** Returns an option with these values. */
  public static Tunable of(String name, String... values) {
    return new Tunable(name, List.of(values));
  }

  /**
   * Returns an option with steps between two numbers or sizes, such as {@code 4KiB} and {@code
   * 64KiB}. Both ends are among them.
   */
  public static Tunable range(String name, String from, String to) {
    return new Tunable(name, Steps.between(name, from, to));
  }

  /** Returns the common settings of an LSM tree, with ranges that suit most. */
  public static List<Tunable> common() {
    return List.of(
        of(Setting.COMPRESSION.key(), "none", "lz4", "zstd"),
        range(Setting.MEMTABLE_SIZE.key(), "4MiB", "1GiB"),
        range(Setting.BLOCK_CACHE_SIZE.key(), "8MiB", "16GiB"),
        of(Setting.BACKGROUND_THREADS.key(), "2", "4", "8", "16"),
        of(Setting.BLOOM_FILTERS.key(), "true", "false"),
        of(Setting.VALUE_SEPARATION.key(), "64", "256", "1KiB", "4KiB", "off"));
  }
}
