package dev.kvbench.internal.scenario;

import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Everything that describes a scenario, under the one name that its flag and its key in a suite
 * share, with its default and its limits.
 */
public enum Parameter {
  WORKLOAD(null),
  /** In place of a workload. */
  TRACE(null),
  /** By default the whole trace. */
  SLICE(null),
  SPEED("max"),
  PATTERN("random"),
  /** Unless a duration is given. */
  OPERATIONS("1000000"),
  DURATION(null),
  /** By default as many as there are operations. */
  KEYS(null),
  /** In place of the keys. */
  DATA_TO_MEMORY(null),
  KEY_SIZE("16"),
  /** In place of the keys, their size and their format. */
  KEY_PARTS(null),
  VALUE_SIZE("100"),
  VALUES("half"),
  /** In place of the values and their size. */
  VALUES_FROM(null),
  /** By default the pattern's. */
  KEY_FORMAT(null),
  THREADS(Integer.toString(Runtime.getRuntime().availableProcessors())),
  BATCH_SIZE("1"),
  READ_BATCH("100"),
  RANGE_SIZE("100"),
  /** By default those before the part that grows, or else all but the last. */
  PREFIX_PARTS(null),
  PREFIX_ORDER("ascending"),
  /** By default the whole prefix. */
  PREFIX_ROWS(null),
  READ_RATIO("0.5"),
  RATE("0"),
  /** By default fresh in a phase that writes, else reuse. */
  CURSOR(null),
  ZIPF_EXPONENT("0.99"),
  HOT_RUN("1"),
  HOT_KEYS("0.2"),
  HOT_OPERATIONS("0.8"),
  OPERATIONS_PER_KEY("1"),
  /** By default when the first phase needs data. */
  LOAD(null),
  /** By default random, or benchtool-random under that pattern. */
  LOAD_PATTERN(null),
  PREPARE("settle"),
  REUSE_LOAD("false"),
  SETTLE("true"),
  CLOSING_SCAN("false"),
  CHECKSUM("false"),
  COLD("false"),
  UNBROKEN("false"),
  /** By default all there is. */
  MEMORY(null),
  // The engines' common settings, whose defaults are the API's.
  DURABILITY(null),
  COMPRESSION(null),
  MEMTABLE_SIZE(null),
  BLOCK_CACHE_SIZE(null),
  BACKGROUND_THREADS(null),
  BLOOM_FILTERS(null),
  BLOOM_FPR(null),
  VALUE_SEPARATION(null);

  /** Those that may differ between the phases of a scenario. */
  public static final Set<Parameter> OF_A_PHASE =
      Collections.unmodifiableSet(
          EnumSet.of(
              PATTERN,
              OPERATIONS,
              DURATION,
              THREADS,
              BATCH_SIZE,
              READ_BATCH,
              RANGE_SIZE,
              PREFIX_PARTS,
              PREFIX_ORDER,
              PREFIX_ROWS,
              RATE,
              CURSOR,
              ZIPF_EXPONENT,
              HOT_RUN,
              HOT_KEYS,
              HOT_OPERATIONS,
              SETTLE));

  static final long MOST_COUNT = 1_000_000_000_000_000L;
  private static final long LEAST_MEMORY = 512 << 20;
  private static final int MOST_THREADS = 4096;
  static final int LONGEST_KEY = 1 << 20;
  private static final int LONGEST_VALUE = 3 << 29;
  private static final int LARGEST_BATCH = 10_000_000;
  private static final int LARGEST_READ_BATCH = 1_000_000;

  enum Order {
    ASCENDING,
    DESCENDING
  }

  enum CursorUse {
    REUSE,
    FRESH
  }

  private final @Nullable String initial;

  Parameter(@Nullable String initial) {
    this.initial = initial;
  }

  /** Returns the name that users write. */
  public String key() {
    return Names.of(this);
  }

  /** Returns whether it is one of the engines' common settings. */
  public boolean isSetting() {
    return CommonSetting.find(name()).isPresent();
  }

  @Nullable String initial() {
    return initial;
  }

  /** Checks a value and returns its one spelling. */
  public String normalise(String text) {
    String what = key();
    return switch (this) {
      case WORKLOAD -> Names.of(Names.parse(what, Workload.class, text));
      case PATTERN, LOAD_PATTERN -> Names.of(KeyPattern.parse(what, text));
      case OPERATIONS, KEYS, HOT_RUN -> count(text, MOST_COUNT);
      case DURATION ->
          Quantities.plain((double) Quantities.duration(what, text).toMillis() / 1000) + "s";
      case DATA_TO_MEMORY -> Quantities.plain(Quantities.number(what, text, 0.001, 1000));
      case MEMORY -> memory(text);
      case KEY_SIZE -> keySizes(what, text).toString();
      case KEY_PARTS -> KeyParts.parse(text).toString();
      case VALUE_SIZE ->
          Sizes.parse(what, text, end -> Quantities.size(what, end, 0, LONGEST_VALUE)).toString();
      case RANGE_SIZE ->
          Sizes.parse(what, text, end -> Quantities.count(what, end, 1, 1_000_000_000)).toString();
      case VALUES_FROM -> path(text, "a file or a folder");
      case TRACE -> path(text, "a file");
      case SLICE -> Slice.parse(text).toString();
      case SPEED -> speed(text);
      case VALUES ->
          Compressible.isWritten(text)
              ? Compressible.parse(text).toString()
              : Names.of(Names.parse(what, ValueKind.class, text));
      case KEY_FORMAT -> Names.of(Names.parse(what, KeyFormat.class, text));
      case THREADS -> count(text, MOST_THREADS);
      case BATCH_SIZE, OPERATIONS_PER_KEY -> count(text, LARGEST_BATCH);
      case READ_BATCH -> count(text, LARGEST_READ_BATCH);
      case PREFIX_ORDER -> Names.of(Names.parse(what, Order.class, text));
      case RATE, PREFIX_PARTS, PREFIX_ROWS -> count(text, 1_000_000_000);
      case READ_RATIO, HOT_KEYS, HOT_OPERATIONS ->
          Quantities.plain(Quantities.number(what, text, 0, 1));
      case ZIPF_EXPONENT -> Quantities.plain(Quantities.number(what, text, 0, 10));
      case CURSOR -> Names.of(Names.parse(what, CursorUse.class, text));
      case PREPARE -> Names.of(Names.parse(what, Prepare.class, text));
      case LOAD, REUSE_LOAD, SETTLE, CLOSING_SCAN, CHECKSUM, COLD, UNBROKEN ->
          Boolean.toString(Quantities.flag(what, text));
      default -> CommonSetting.valueOf(name()).normalise(text);
    };
  }

  static Sizes keySizes(String what, String text) {
    return Sizes.parse(what, text, end -> Quantities.size(what, end, 1, LONGEST_KEY));
  }

  /** Returns whether its value is a path, in which a comma makes no sweep. */
  public boolean isPath() {
    return this == VALUES_FROM || this == TRACE;
  }

  private static String memory(String text) {
    long bytes = Quantities.size("memory", text, 0, 1L << 50);
    if (bytes < LEAST_MEMORY) {
      throw new IllegalArgumentException(
          "memory must be at least 512MiB to be safe, not " + Names.quote(text));
    }
    return Long.toString(bytes);
  }

  private static String speed(String text) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    if (name.equals("max")) {
      return name;
    }
    if (!name.matches("[\\d.].*")) {
      throw new IllegalArgumentException(
          "speed is max, or a multiple of the recorded pace such as 1x or 10x, not "
              + Names.quote(text));
    }
    return Quantities.plain(Quantities.number("speed", name.replaceFirst("x$", ""), 0.001, 1e9))
        + "x";
  }

  private String path(String text, String of) {
    if (text.isBlank()) {
      throw new IllegalArgumentException(key() + " needs the path of " + of);
    }
    return Path.of(text).toString();
  }

  private String count(String text, long most) {
    return Long.toString(Quantities.count(key(), text, 1, most));
  }
}
