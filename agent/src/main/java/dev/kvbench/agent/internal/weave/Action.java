package dev.kvbench.agent.internal.weave;

import java.util.Set;

/** What a method of rocksdbjni means to a trace. All overloads of a name mean the same. */
public enum Action {
  OPEN,
  CLOSE,
  DESTROY,
  CREATE_FAMILY,
  DROP_FAMILY,
  /** Returns transactions, or another face of the same store. */
  SHARE,
  GET,
  MULTI_GET,
  PUT,
  MERGE,
  DELETE,
  DELETE_RANGE,
  WRITE,
  COMMIT,
  NEW_ITERATOR,
  WRAP_ITERATOR,
  SEEK,
  SEEK_BACKWARD,
  NEXT,
  PREVIOUS,
  CLOSE_ITERATOR,
  /** Is counted by its name. So is any method that a later RocksDB gains. */
  NOT_UNDERSTOOD,
  /** Is no traffic, or is seen elsewhere, as a transaction's writes are at its commit. */
  NONE;

  private static final Set<String> STORES =
      Set.of("RocksDB", "TtlDB", "TransactionDB", "OptimisticTransactionDB");
  private static final Set<String> OTHERS =
      Set.of(
          "Transaction",
          "WriteBatchWithIndex",
          "AbstractRocksIterator",
          "Checkpoint",
          "BackupEngine");

  /** Returns whether a class of {@code org.rocksdb} has any method that means something. */
  static boolean concerns(String type) {
    return STORES.contains(type) || OTHERS.contains(type);
  }

  static Action of(String type, String method) {
    if (STORES.contains(type)) {
      return ofStore(method);
    }
    return switch (method) {
      case "get", "getForUpdate", "getFromBatchAndDB" -> GET;
      case "multiGet", "multiGetAsList", "multiGetForUpdate", "multiGetForUpdateAsList" ->
          MULTI_GET;
      case "commit" -> COMMIT;
      case "getIterator" -> NEW_ITERATOR;
      case "newIteratorWithBase" -> WRAP_ITERATOR;
      case "seek", "seekToFirst" -> SEEK;
      case "seekForPrev", "seekToLast" -> SEEK_BACKWARD;
      case "next" -> NEXT;
      case "prev" -> PREVIOUS;
      case "disposeInternal" -> type.equals("AbstractRocksIterator") ? CLOSE_ITERATOR : NONE;
      case "createCheckpoint",
          "exportColumnFamily",
          "createNewBackup",
          "createNewBackupWithMetadata" ->
          NOT_UNDERSTOOD;
      default -> NONE;
    };
  }

  private static Action ofStore(String method) {
    return switch (method) {
      case "open", "openReadOnly", "openAsSecondary" -> OPEN;
      case "close", "closeE" -> CLOSE;
      case "destroyDB" -> DESTROY;
      case "createColumnFamily",
          "createColumnFamilies",
          "createColumnFamilyWithTtl",
          "createColumnFamilyWithImport" ->
          CREATE_FAMILY;
      case "dropColumnFamily", "dropColumnFamilies" -> DROP_FAMILY;
      case "beginTransaction", "getTransactionByName", "getAllPreparedTransactions", "getBaseDB" ->
          SHARE;
      // keyMayExist is no get: it never reads the disk, and a real get usually follows it.
      case "get", "keyExists" -> GET;
      case "multiGet", "multiGetAsList", "multiGetByteBuffers" -> MULTI_GET;
      case "put" -> PUT;
      case "merge" -> MERGE;
      case "delete", "singleDelete", "remove" -> DELETE;
      case "deleteRange" -> DELETE_RANGE;
      case "write" -> WRITE;
      case "newIterator", "newIterators" -> NEW_ITERATOR;
      case "loadLibrary",
          "rocksdbVersion",
          "listColumnFamilies",
          "getDefaultColumnFamily",
          "destroyColumnFamilyHandle",
          "disposeInternal",
          "isClosed",
          "getName",
          "getEnv",
          "getLatestSequenceNumber",
          "releaseSnapshot" ->
          NONE;
      default -> method.endsWith("Property") ? NONE : NOT_UNDERSTOOD;
    };
  }
}
