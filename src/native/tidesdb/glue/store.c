/* Opens, maintains and closes a database with one column family. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "glue.h"

static const char FAMILY[] = "default";

enum {
  POLL_MICROS = 1000,
  /* The scheduler plans when it is woken, and otherwise once a second. */
  QUIET_POLLS_WOKEN = 8,
  QUIET_POLLS_UNWOKEN = 1100,
  FRUITLESS_COMPACTIONS = 200,
  /* Each waits for a minute. */
  FRUITLESS_FLUSHES = 5,
  UNTOUCHED = 0xa5
};

/* Returns a store with the default configuration, not yet open. */
EXPORT struct store *kvb_store_new(const struct library *library) {
  struct store *store = calloc(1, sizeof *store);
  if (store) {
    store->tdb = *library;
    default_configs(store);
    store->family_config.known.encoding_count = 0;
  }
  return store;
}

EXPORT int kvb_store_open(struct store *store, char *directory) {
  const struct library *tdb = &store->tdb;
  store->config.known.db_path = directory;
  int code = tdb->open(&store->config.known, &store->db);
  store->config.known.db_path = NULL;
  if (code) return code;
  const tidesdb_column_family_config_t *wanted = &store->family_config.known;
  if ((store->family = tdb->get_column_family(store->db, FAMILY))) {
    /* A family keeps the configuration that it was made with, unless told otherwise. */
    return RETRY(tdb->cf_update_runtime_config(store->db, store->family, wanted, 1));
  }
  code = tdb->create_column_family(store->db, FAMILY, wanted);
  store->family = tdb->get_column_family(store->db, FAMILY);
  return code;
}

EXPORT int kvb_store_close(struct store *store) {
  const int code = store->db ? store->tdb.close(store->db) : TDB_SUCCESS;
  free(store);
  return code;
}

/* Returns false if the library's struct is shorter than ours, and so has other fields. */
static bool read_counters(const struct store *store, tidesdb_db_stats_t *counters) {
  ROOMY(tidesdb_db_stats_t) room;
  memset(&room, UNTOUCHED, sizeof room);
  const int code = store->tdb.get_db_stats(store->db, &room.known);
  *counters = room.known;
  return !code && room.bytes[sizeof room.known - 1] != UNTOUCHED;
}

/* A number that changes whenever background work ends. */
static uint64_t progress(const struct store *store) {
  tidesdb_db_stats_t now;
  read_counters(store, &now);
  return now.flush_count + now.compaction_count + now.vlog_segments_retired +
         now.vlog_bytes_written + now.total_data_size_bytes;
}

EXPORT int kvb_flush(const struct store *store) {
  int code = TDB_ERR_LOCKED;
  for (int fruitless = 0; code == TDB_ERR_LOCKED && fruitless < FRUITLESS_FLUSHES;) {
    const uint64_t before = progress(store);
    code = store->tdb.flush_memtable(store->db);
    fruitless = progress(store) == before ? fruitless + 1 : 0;
  }
  return code;
}

static bool busy(const struct store *store) {
  return store->tdb.is_flushing(store->db) || store->tdb.is_compacting(store->family);
}

EXPORT int kvb_compact(const struct store *store) {
  static const uint8_t least_key[] = {0};
  int code = kvb_flush(store);
  if (code) return code;
  while ((code = store->tdb.compact_range(store->db, store->family, least_key, sizeof least_key,
                                          NULL, 0)) == TDB_ERR_LOCKED) {
    usleep(POLL_MICROS);
  }
  return code;
}

/* Idle is not settled: the compaction that one makes due starts only when the scheduler next
 * looks. Waking it keeps that second of waiting out of the time that settling takes. */
EXPORT int kvb_settle(const struct store *store) {
  const int code = kvb_flush(store);
  if (code) return code;
  const int needed = store->tdb.wake_compaction ? QUIET_POLLS_WOKEN : QUIET_POLLS_UNWOKEN;
  uint64_t seen = progress(store);
  for (int quiet = 0, fruitless = 0; quiet < needed;) {
    if (store->tdb.wake_compaction) store->tdb.wake_compaction(store->db);
    usleep(POLL_MICROS);
    const bool worked = busy(store);
    while (busy(store)) usleep(POLL_MICROS);
    const uint64_t now = progress(store);
    quiet = worked || now != seen ? 0 : quiet + 1;
    fruitless = now == seen ? fruitless + worked : 0;
    if (fruitless > FRUITLESS_COMPACTIONS) return TDB_ERR_IO;
    seen = now;
  }
  /* The other modes sync each table as it is written, as RocksDB does in every mode. */
  const bool unsynced = store->config.known.memtable_sync_mode == TDB_SYNC_NONE;
  return unsynced ? RETRY(store->tdb.checkpoint(store->db)) : TDB_SUCCESS;
}

/* Writes lines of name=value. TidesDB counts all this whether or not anybody asks. */
EXPORT void kvb_statistics(const struct store *store, char *text, size_t capacity) {
  tidesdb_db_stats_t db;
  ROOMY(tidesdb_cache_stats_t) cache;
  *text = 0;
  if (!read_counters(store, &db) || store->tdb.get_cache_stats(store->db, &cache.known)) return;
  const struct {
    const char *name;
    uint64_t value;
  } counters[] = {{"stallMicros", db.write_stall_us},
                  {"stalls", db.writes_throttled + db.writes_blocked},
                  {"flushBytes", db.flush_bytes_written},
                  {"compactions", db.compaction_count},
                  {"compactionReadBytes", db.compaction_bytes_read},
                  {"compactionWriteBytes", db.compaction_bytes_written},
                  {"logBytes", db.wal_bytes_written},
                  {"valueLogBytes", db.vlog_bytes_written},
                  {"conflicts", db.txn_conflicts},
                  {"tables", (uint64_t)db.total_sstable_count},
                  {"cacheHits", cache.known.hits},
                  {"cacheMisses", cache.known.misses}};
  size_t used = 0;
  for (size_t i = 0; i < sizeof counters / sizeof *counters && used < capacity; i++) {
    used += (size_t)snprintf(text + used, capacity - used, "%s=%" PRIu64 "\n", counters[i].name,
                             counters[i].value);
  }
}
