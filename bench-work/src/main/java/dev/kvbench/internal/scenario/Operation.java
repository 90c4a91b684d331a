package dev.kvbench.internal.scenario;

import dev.kvbench.api.Ability;
import org.jspecify.annotations.Nullable;

/** What a phase can do, and how results name and count it. */
public enum Operation {
  PUT("put", "key", Detail.NONE, null),
  /** A put of a key beyond the key space, which no one has written. */
  INSERT("put", "key", Detail.NONE, null),
  GET("get", "key", Detail.FOUND, null),
  /** A get of a key that is never written, though it sorts among those that are. */
  GET_MISSING("get", "key", Detail.FOUND, null),
  DELETE("delete", "key", Detail.NONE, null),
  SEEK("seek", "key", Detail.NONE, null),
  RANGE("range", "range", Detail.ROWS, null),
  SCAN("scan", "page", Detail.NONE, null),
  MERGE("merge", "key", Detail.NONE, null),
  READ_MODIFY_WRITE("readModifyWrite", "key", Detail.FOUND, null),
  COMPACT("compact", "compaction", Detail.NONE, null),
  /** One key of a call that reads several. */
  MULTI_GET("multiGet", "batch", Detail.FOUND, Ability.MULTI_GET),
  PREFIX("prefix", "range", Detail.ROWS, Ability.BOUNDED_CURSOR),
  REVERSE_RANGE("reverseRange", "range", Detail.ROWS, Ability.REVERSE_CURSOR),
  DELETE_RANGE("deleteRange", "range", Detail.NONE, Ability.DELETE_RANGE),
  /** A transaction that moves an amount from one account to another. */
  TRANSFER("transfer", "transaction", Detail.TRANSACTIONS, Ability.TRANSACTION);

  /** What results count beside the operations. */
  public enum Detail {
    NONE,
    FOUND,
    ROWS,
    TRANSACTIONS
  }

  private final String resultName;
  private final String unit;
  private final Detail detail;
  private final @Nullable Ability ability;

  Operation(String resultName, String unit, Detail detail, @Nullable Ability ability) {
    this.resultName = resultName;
    this.unit = unit;
    this.detail = detail;
    this.ability = ability;
  }

  /** Returns the name under which results count it. */
  public String resultName() {
    return resultName;
  }

  /** Returns what one latency covers in a phase. */
  public String latencyUnit(Phase phase) {
    return isBatched() && phase.batchSize() > 1 ? "batch" : unit;
  }

  /** Returns what results count beside it. */
  public Detail detail() {
    return detail;
  }

  /** Returns whether it goes into a batch of writes, where a phase has those. */
  public boolean isBatched() {
    return this == PUT || this == INSERT || this == DELETE || this == MERGE;
  }

  /** Returns whether it changes what the store holds. */
  public boolean writes() {
    return isBatched() || this == READ_MODIFY_WRITE || this == DELETE_RANGE || this == TRANSFER;
  }

  /** Returns whether it reads rows through a cursor. */
  public boolean walks() {
    return this == SEEK || this == RANGE || this == SCAN || this == PREFIX || this == REVERSE_RANGE;
  }

  /** Returns whether it reads or deletes a run of keys. */
  public boolean isRanged() {
    return walks() || this == DELETE_RANGE;
  }

  /** Returns whether it has an answer. */
  public boolean reads() {
    return walks() || detail == Detail.FOUND || this == TRANSFER;
  }

  /** Returns whether it passes over the whole store once, and so is a phase of its own. */
  public boolean isWholeStore() {
    return this == SCAN || this == COMPACT;
  }

  @Nullable Ability ability() {
    return ability;
  }

  /** Returns whether it means nothing on an empty store. */
  boolean needsData() {
    return this != PUT && this != INSERT && this != MERGE;
  }
}
