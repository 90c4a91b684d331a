package dev.kvbench.engine.tidesdb.internal;

import dev.kvbench.api.spi.OptionText;
import java.util.List;
import java.util.Locale;

/** The numeric fields of TidesDB's two configurations, and the values that each takes. */
enum Field {
  NUM_FLUSH_THREADS(Kind.COUNT, 1, 1024),
  NUM_COMPACTION_THREADS(Kind.COUNT, 1, 1024),
  LOG_LEVEL(Kind.LOG),
  BLOCK_CACHE_SIZE(Kind.SIZE, 1),
  MAX_OPEN_SSTABLES(Kind.COUNT, 1),
  LOG_TO_FILE(Kind.FLAG),
  LOG_TRUNCATION_AT(Kind.SIZE),
  MEMTABLE_WRITE_BUFFER_SIZE(Kind.SIZE, 1),
  MEMTABLE_SKIP_LIST_MAX_LEVEL(Kind.COUNT, 1, 64),
  MEMTABLE_SKIP_LIST_PROBABILITY(Kind.CHANCE),
  MEMTABLE_SYNC_MODE(Kind.SYNC),
  MEMTABLE_SYNC_INTERVAL_US(Kind.COUNT, 1, 1L << 44),
  VALUE_SEPARATION_THRESHOLD(Kind.SIZE, 1),
  VLOG_SEGMENT_SIZE(Kind.SIZE, 1),
  MEMTABLE_L0_QUEUE_STALL_THRESHOLD(Kind.COUNT),
  MEMTABLE_IDLE_FLUSH_SECONDS(Kind.COUNT),
  TXN_TIMEOUT_SECONDS(Kind.COUNT),
  LEVEL_SIZE_RATIO(Kind.COUNT, 2),
  MIN_LEVELS(Kind.COUNT, 1, 8),
  DIVIDING_LEVEL_OFFSET(Kind.COUNT, 0, 8),
  KEEP_VALUES_INLINE(Kind.FLAG),
  BTREE_KLOG_BLOCK_SIZE(Kind.SIZE, 0, 1 << 30),
  ENABLE_BLOOM_FILTER(Kind.FLAG),
  BLOOM_FPR(Kind.CHANCE),
  DEFAULT_ISOLATION_LEVEL(Kind.ISOLATION),
  L1_FILE_COUNT_TRIGGER(Kind.COUNT, 1),
  TOMBSTONE_DENSITY_TRIGGER(Kind.RATIO),
  TOMBSTONE_DENSITY_MIN_ENTRIES(Kind.COUNT);

  private enum Kind {
    COUNT,
    SIZE,
    FLAG,
    RATIO,
    CHANCE,
    LOG,
    SYNC,
    ISOLATION;

    /** The constants of a C enum in order, without their prefix. */
    List<String> constants() {
      return switch (this) {
        case LOG -> List.of("none", "trace", "info", "warn", "error");
        case SYNC -> List.of("none", "full", "interval");
        case ISOLATION ->
            List.of(
                "read-uncommitted",
                "read-committed",
                "repeatable-read",
                "snapshot",
                "serializable");
        default -> List.of();
      };
    }
  }

  private final Kind kind;
  private final long min;
  private final long max;

  Field(Kind kind) {
    this(kind, 0);
  }

  Field(Kind kind, long min) {
    this(kind, min, kind == Kind.SIZE ? 1L << 44 : Integer.MAX_VALUE);
  }

  Field(Kind kind, long min, long max) {
    this.kind = kind;
    this.min = min;
    this.max = max;
  }

  /** Returns the field's name in db.h. */
  String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  double parse(String text) {
    return switch (kind) {
      case COUNT -> (double) OptionText.count(key(), text, min, max);
      case SIZE -> (double) OptionText.size(key(), text, min, max);
      case FLAG -> OptionText.flag(key(), text) ? 1 : 0;
      case RATIO -> OptionText.number(key(), text, 0, 1);
      case CHANCE -> OptionText.number(key(), text, 1e-9, 0.999);
      case LOG, SYNC, ISOLATION -> constant(text);
    };
  }

  String show(double value) {
    return switch (kind) {
      case FLAG -> Boolean.toString(value != 0);
      case LOG, SYNC, ISOLATION -> kind.constants().get((int) value);
      default ->
          this == MEMTABLE_SKIP_LIST_PROBABILITY
              ? Float.toString((float) value)
              : OptionText.plain(value);
    };
  }

  /** Takes {@code full}, {@code TDB_SYNC_FULL} or {@code 1}. */
  private int constant(String text) {
    List<String> constants = kind.constants();
    String name = OptionText.normalise(text).replace("tdb-" + OptionText.of(kind) + "-", "");
    int value = name.matches("\\d") ? Integer.parseInt(name) : constants.indexOf(name);
    if (value < 0 || value >= constants.size()) {
      throw OptionText.unknown(key(), text, constants);
    }
    return value;
  }
}
