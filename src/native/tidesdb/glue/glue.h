/* What JNR-FFI cannot do, or not quickly: structs by value, calls of more than five arguments, and
 * a batch or a page of rows in one crossing. It links no TidesDB and calls the one it is given.
 * Glue.java declares the exported functions. */
#ifndef KVBENCH_TIDESDB_GLUE_H
#define KVBENCH_TIDESDB_GLUE_H

#include <db.h>
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "trouble.h"

#define EXPORT __attribute__((visibility("default")))

#define TIDESDB_FUNCTIONS(F)                                                                      \
  F(default_config) F(default_column_family_config) F(compression_available) F(strerror) F(free)  \
  F(open) F(close) F(create_column_family) F(get_column_family) F(cf_update_runtime_config)       \
  F(txn_begin_with_isolation) F(txn_put) F(txn_get) F(txn_delete) F(txn_commit) F(txn_reset)      \
  F(txn_free) F(iter_new) F(iter_seek) F(iter_seek_to_first) F(iter_next) F(iter_key_value)       \
  F(iter_free) F(flush_memtable) F(is_flushing) F(compact_range) F(is_compacting) F(get_db_stats) \
  F(get_cache_stats) F(checkpoint) F(raise_open_file_limit) F(backup) F(snapshot_create)          \
  F(snapshot_release) F(txn_begin_at_snapshot) F(iter_seek_for_prev) F(iter_seek_to_last)         \
  F(iter_prev) F(iter_key) F(iter_value)

/* A build that lacks these is still of use, and has null in their place. */
#define OPTIONAL_FUNCTIONS(F) F(iter_new_range) F(txn_get_notrack) F(txn_delete_range)

struct library {
#define FIELD(name) __typeof__(tidesdb_##name) *name;
  TIDESDB_FUNCTIONS(FIELD)
  OPTIONAL_FUNCTIONS(FIELD)
#undef FIELD
  /* These are not in db.h, and null where the library does not export them. */
  void (*wake_compaction)(tidesdb_t *db);
  int (*start_flush)(tidesdb_t *db);
  void (*set_log)(FILE *file, size_t truncate_at, const char *path);
};

/* The glue's own result codes, mirrored in Failures.java. */
enum { MALFORMED_BATCH = -100 };

/* A later TidesDB 10 may append fields to a struct, so each is followed by room for them. */
#define ROOMY(type) \
  union {           \
    type known;     \
    uint8_t bytes[sizeof(type) + 1024]; \
  }

struct store {
  struct library tdb;
  ROOMY(tidesdb_config_t) config;
  ROOMY(tidesdb_column_family_config_t) family_config;
  tidesdb_t *db;
  tidesdb_column_family_t *family;
  struct trouble *trouble;
};

/* The level of a session's transaction between calls, when it is empty. It holds back no
 * compaction. */
#define RESTING TDB_ISOLATION_READ_COMMITTED

/* Also a snapshot, which only reads. */
struct session {
  const struct store *store;
  tidesdb_txn_t *txn;
  tidesdb_snapshot_t *snapshot;
  /* Whether `txn` lasts from call to call, as a snapshot's or a user's transaction does. */
  bool held;
  /* The time that its gets have waited for descriptors. */
  int64_t starved;
};

/* The start of the memory into which a call puts rows or answers. Mirrored in NativePage.java. */
struct page {
  uint32_t rows, bytes;
  /* The size of the next one if it did not fit, else 0. */
  uint32_t wanted;
  uint32_t more;
  uint8_t data[];
};

void default_configs(struct store *store);

/* Returns false if the library's struct is shorter than ours, and so has other fields. */
bool read_counters(const struct store *store, tidesdb_db_stats_t *counters);

/* Whether a flush has failed, after which any other waits behind it. */
bool cannot_flush(const struct store *store);

void remove_empty_value_logs(const char *directory);

#define SECOND INT64_C(1000000000)

/* In nanoseconds. */
int64_t now(void);

/* The same in steps of some milliseconds, and cheap enough for every get. */
int64_t roughly_now(void);

/* Whether a get begun then brings the session's waits for descriptors to another second. */
bool starving(struct session *session, int64_t begun);

/* Starts as zeros. */
struct patience {
  int attempts;
  int64_t since;
};

/* Waits a moment before another attempt, or returns false once that has gone on for too long. */
bool back_off(const struct store *store, struct patience *patience);

/* Whether background work fails, and TidesDB is making writers wait for it all the same. */
bool stuck(const struct store *store);

/* TDB_ERR_LOCKED means "try again", never "absent" or "end". */
#define RETRY(store, call)                                                              \
  ({                                                                                    \
    int code_;                                                                          \
    struct patience patience_ = {0};                                                    \
    while ((code_ = (call)) == TDB_ERR_LOCKED && back_off(store, &patience_)) continue; \
    code_;                                                                              \
  })

/* Gets a value, which the caller frees, in the session's transaction as it stands. */
int fetch(struct session *session, const uint8_t *key, size_t key_size, uint8_t **value,
          size_t *size);

/* Whether the resting transaction will not do: it has the wrong level, or may have timed out. */
static inline bool needs_fresh(const struct store *store, tidesdb_isolation_level_t level) {
  return level != RESTING || store->config.known.txn_timeout_seconds;
}

/* Has `fill` add writes to a transaction at `level`, and commits it. It starts again on a conflict.
 */
int commit_with(struct session *session, tidesdb_isolation_level_t level,
                int (*fill)(struct session *session, const void *writes), const void *writes);

#endif
