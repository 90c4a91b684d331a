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
  F(get_cache_stats) F(checkpoint) F(raise_open_file_limit)

struct library {
#define FIELD(name) __typeof__(tidesdb_##name) *name;
  TIDESDB_FUNCTIONS(FIELD)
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

struct session {
  const struct store *store;
  /* Between calls it is empty and reads what is committed, so it holds back no compaction. */
  tidesdb_txn_t *txn;
  /* The time that its gets have waited for descriptors. */
  int64_t starved;
};

struct cursor {
  const struct store *store;
  /* Its own, since resetting a transaction detaches its iterators. */
  tidesdb_txn_t *txn;
  tidesdb_iter_t *iterator;
  /* A row that was read but did not fit the page. */
  uint8_t *key, *value;
  size_t key_size, value_size;
};

void default_configs(struct store *store);

/* Returns false if the library's struct is shorter than ours, and so has other fields. */
bool read_counters(const struct store *store, tidesdb_db_stats_t *counters);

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

EXPORT int64_t kvb_cursor_open(const struct store *store);
EXPORT void kvb_cursor_close(struct cursor *cursor);

#endif
