package dev.kvbench.agent.internal.store;

import java.util.List;
import java.util.regex.Pattern;

/** The sentences for what an application does and a replay does otherwise. */
public final class Caveats {
  /** For a store with a time to live. */
  public static final String TTL = "A store is a TtlDB. In a replay its rows do not expire.";

  /** For an iterator with {@code prefix_same_as_start}. */
  public static final String PREFIX =
      "Some iterators stop at the end of a prefix. A replay takes as many rows, in total order.";

  /** For any transaction. */
  public static final String TRANSACTIONS =
      "A replay makes a transaction's reads one by one and its commit as a batch, without locks.";

  /** For a write with {@code disableWAL}. */
  public static final String NO_LOG =
      "The application writes with the write-ahead log off; --durability buffered comes nearest.";

  /** For a write with the log and without {@code sync}. */
  public static final String LOGGED =
      "The application logs writes without syncing them, as --durability process does.";

  /** For a write with {@code sync}. */
  public static final String SYNCED = "The application syncs writes, as --durability fsync does.";

  static final String SPLIT =
      "The application writes to a column family while it iterates over it."
          + " A replay seeks again after each such write.";

  private static final Pattern OPTION =
      Pattern.compile(
          "(?m)^\\s*(comparator|merge_operator|compaction_filter(?:_factory)?)="
              + "(?!nullptr$|leveldb\\.BytewiseComparator$)(?:\\{id=)?([^;\\r\\n]+)");

  private Caveats() {}

  /** Returns those that the text of an OPTIONS file calls for. */
  static List<String> ofOptions(String text) {
    return OPTION
        .matcher(text)
        .results()
        .map(
            option ->
                switch (option.group(1)) {
                  case "comparator" ->
                      "A column family has the comparator "
                          + option.group(2)
                          + ". A replay orders keys by their bytes, so ranges meet other rows.";
                  case "merge_operator" ->
                      "A column family has the merge operator "
                          + option.group(2)
                          + ". In a replay a merge appends its operand.";
                  default ->
                      "A column family has the compaction filter "
                          + option.group(2)
                          + ". A replay keeps the rows that it would remove.";
                })
        .toList();
  }
}
