package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.KeyFormat;
import dev.kvbench.internal.scenario.Parameter;
import java.util.List;

/** The names and help texts of the flags that describe a scenario. */
final class ScenarioFlagTable {
  record Flag(Parameter parameter, String label, String help, List<String> aliases) {}

  static final List<Flag> FLAGS =
      List.of(
          flag(
              Parameter.WORKLOAD,
              "WORKLOAD",
              """
              One workload, in place of a suite. All but the first three start from a loaded store.
              - write: puts into an empty store
              - write-then-read: puts, then gets
              - merge: appends to values
              - overwrite, read, delete: puts, gets or deletes
              - read-missing: gets of absent keys
              - mixed: gets and puts, by --read-ratio
              - read-modify-write: a get, then a put of that key
              - multi-get: gets of --read-batch keys a call
              - seek: a seek that reads one row
              - range, reverse-range: --range-size rows up or down
              - prefix: a scan of the keys with one prefix
              - scan: one pass over all rows
              - delete-range: deletes of --range-size keys a call
              - transfer: transactions between two accounts
              - compact: one compaction of all keys""",
              "-w"),
          flag(
              Parameter.TRACE,
              "FILE",
              "Replay a trace, in place of -w: one from 'kvbench record', a RocksDB query trace, a cache trace of Twitter's or Meta's, or a CSV with the columns op and key."),
          flag(
              Parameter.SLICE,
              "FROM..TO",
              "The part of the trace to measure, such as 30s..90s,\n1M..2M or ..10%%. Earlier writes are loaded first (all)."),
          flag(
              Parameter.SPEED,
              "PACE",
              "Replay at max speed (the default), or at a multiple of the recorded pace, such as 1x."),
          flag(
              Parameter.PATTERN,
              "PATTERN",
              """
              How keys are picked (random).
              - random: each key once, shuffled
              - seq, reverse: each key once, in order
              - timestamp: in order, all threads at the growing end
              - uniform: drawn evenly, so some repeat
              - zipfian: a few keys are hot, by --zipf-exponent
              - latest: the newest keys are hot
              - hotspot: --hot-operations go to --hot-keys
              - reuse: 95%% a key that the thread has used
              - parts: by the popularities in --key-parts
              - mixgraph: hot ranges of keys, as in db_bench
              - ycsb-zipfian, benchtool-random, benchtool-zipfian: as in those tools""",
              "-p"),
          flag(
              Parameter.OPERATIONS,
              "COUNT",
              "The operations of a trial, in all threads together. A batch of 1000 counts as 1000, and a range as 1 (1M).",
              "-o"),
          flag(
              Parameter.DURATION,
              "TIME",
              "Measure for a time, such as 30s. With --operations too, the first to be reached ends it."),
          flag(
              Parameter.KEYS,
              "COUNT",
              "The number of different keys, which is also the size of the load (as many as operations)."),
          flag(
              Parameter.DATA_TO_MEMORY,
              "RATIO",
              "In place of --keys: make the keys and values this multiple of the memory limit, such as 3."),
          flag(
              Parameter.KEY_SIZE,
              "SIZE",
              "Bytes in a key: one size, an even spread such as 30..50, or zipfian:20..200 (16).",
              "-k"),
          flag(
              Parameter.KEY_PARTS,
              "PARTS",
              "Make keys of named parts, in place of --keys, --key-size and --key-format. Slashes divide the parts, and colons their fields: count, size, popularity and grows-every. An example:\nuser:count=10k:size=12..24/item:count=10:size=8"),
          flag(
              Parameter.VALUE_SIZE,
              "SIZE",
              "Bytes in a value: one size, an even spread such as 50..150, zipfian:1..4k, pareto:SHAPE:SCALE:10..1k, or bands such as '70%% 8 + 30%% 200..400' (100).",
              "-v"),
          flag(
              Parameter.VALUES,
              "KIND",
              "What values hold: half (compresses to 50%%; the default), another share such as 30%%, random (does not compress), text, json, ramp (benchtool's) or counter (merge operands 0, 1, 2...)."),
          flag(
              Parameter.VALUES_FROM,
              "PATH",
              "Your own values, in place of --values and --value-size: a file with one a line, or a folder with one a file."),
          flag(
              Parameter.KEY_FORMAT,
              "FORMAT",
              "How a key's number becomes its bytes: "
                  + String.join(", ", Names.all(KeyFormat.class))
                  + " (decimal)."),
          flag(Parameter.THREADS, "COUNT", "Working threads (as many as cores).", "-t"),
          flag(Parameter.BATCH_SIZE, "COUNT", "Writes in one atomic batch (1).", "-b"),
          flag(Parameter.READ_BATCH, "COUNT", "Keys in one multi-get (100)."),
          flag(
              Parameter.RANGE_SIZE,
              "COUNT",
              "Rows in a range, a prefix or a range delete: one count, an even spread such as 1..100, or zipfian:1..100 (100).",
              "-R"),
          flag(
              Parameter.PREFIX_PARTS,
              "COUNT",
              "How many of the first --key-parts a prefix scan or a range delete covers (those before the one that grows, else all but the last)."),
          flag(
              Parameter.PREFIX_ORDER,
              "ORDER",
              "Scan a prefix ascending (the default) or descending."),
          flag(Parameter.PREFIX_ROWS, "COUNT", "The most rows that a prefix scan reads (all)."),
          flag(
              Parameter.READ_RATIO,
              "SHARE",
              "With -w mixed: the share of keys that is read, not written (0.5)."),
          flag(
              Parameter.RATE,
              "COUNT",
              "Pace the work at this many operations a second in all threads, and also measure latency from when each was due (unpaced)."),
          flag(
              Parameter.CURSOR,
              "USE",
              "reuse keeps one cursor for each thread, and fresh opens one for each seek or scan (reuse, unless the phase writes)."),
          flag(
              Parameter.ZIPF_EXPONENT,
              "NUMBER",
              "With -p zipfian or latest: the skew, from 0 (even) to 10 (0.99).",
              "--zipf"),
          flag(
              Parameter.HOT_RUN,
              "COUNT",
              "With -p zipfian: how many hot keys lie side by side (1)."),
          flag(
              Parameter.HOT_KEYS, "SHARE", "With -p hotspot: the share of keys that is hot (0.2)."),
          flag(
              Parameter.HOT_OPERATIONS,
              "SHARE",
              "With -p hotspot: the share of operations that goes to the hot keys (0.8)."),
          flag(
              Parameter.OPERATIONS_PER_KEY, "COUNT", "Operations in a row on each picked key (1)."),
          flag(
              Parameter.LOAD_PATTERN,
              "PATTERN",
              "The order in which keys are loaded before a workload that needs data, such as seq (random)."),
          flag(
              Parameter.PREPARE,
              "STEP",
              "What follows the load: none, settle (wait for flushes and compactions) or compact (settle)."),
          flag(
              Parameter.MEMORY,
              "SIZE",
              "Leave only this much to a trial and the page cache, 512MiB at least. kvbench holds the rest, so the whole machine is affected (no limit)."),
          flag(
              Parameter.DURABILITY,
              "CLASS",
              "What an acknowledged write survives: buffered (a clean close), process (kill -9; the default) or fsync (power loss)."),
          flag(
              Parameter.COMPRESSION,
              "CODEC",
              "How stored data is compressed: none, lz4, zstd or snappy (lz4)."),
          flag(
              Parameter.MEMTABLE_SIZE,
              "SIZE",
              "The memory that collects writes before a flush (64MiB).",
              "-M"),
          flag(
              Parameter.BLOCK_CACHE_SIZE,
              "SIZE",
              "The engine's own cache for reads (64MiB).",
              "-C"),
          flag(
              Parameter.BACKGROUND_THREADS,
              "COUNT",
              "Threads for flushes and compactions together (4)."),
          flag(
              Parameter.BLOOM_FPR,
              "SHARE",
              "The bloom filters' false-positive rate (0.01).",
              "--bloom-fp"),
          flag(
              Parameter.VALUE_SEPARATION,
              "SIZE",
              "Keep values of this size and more apart from keys, or off (1KiB)."));

  /** The flags without a value, each of which stands for one. */
  record Switch(Parameter parameter, String value, String help, List<String> names) {}

  static final List<Switch> SWITCHES =
      List.of(
          new Switch(
              Parameter.PATTERN,
              "seq",
              "The same as --pattern seq.",
              List.of("-s", "--sequential")),
          new Switch(
              Parameter.CLOSING_SCAN,
              "true",
              "End with a full scan on one thread.",
              List.of("--closing-scan")),
          new Switch(
              Parameter.REUSE_LOAD,
              "true",
              "Load each contender's store once, and give each repeat a copy. The intervals then leave out the variation between loads.",
              List.of("--reuse-load")),
          new Switch(
              Parameter.COLD,
              "true",
              "Evict the store's files from the page cache before each phase.",
              List.of("--cold")),
          new Switch(
              Parameter.UNBROKEN,
              "true",
              "Measure each trial in one turn, and never in slices that alternate with the others'. Slices can raise p99 when threads outnumber cores, but halve the noise of ratios.",
              List.of("--unbroken")),
          new Switch(
              Parameter.DURABILITY, "fsync", "The same as --durability fsync.", List.of("--sync")),
          new Switch(
              Parameter.BLOOM_FILTERS,
              "true",
              "Use bloom filters (the default).",
              List.of("--bloom-filters")),
          new Switch(
              Parameter.BLOOM_FILTERS,
              "false",
              "Use no bloom filters.",
              List.of("--no-bloom-filters")));

  private ScenarioFlagTable() {}

  private static Flag flag(Parameter parameter, String label, String help, String... aliases) {
    return new Flag(parameter, label, help, List.of(aliases));
  }
}
