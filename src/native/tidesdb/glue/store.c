/* Opens, reports on and closes a database with one column family. */
#include <inttypes.h>
#include <string.h>

#include "glue.h"

static const char FAMILY[] = "default";

enum { UNTOUCHED = 0xa5 };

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

static int open_family(struct store *store) {
  const struct library *tdb = &store->tdb;
  const tidesdb_column_family_config_t *wanted = &store->family_config.known;
  if ((store->family = tdb->get_column_family(store->db, FAMILY))) {
    /* A family keeps the configuration that it was made with, unless told otherwise. */
    return RETRY(store, tdb->cf_update_runtime_config(store->db, store->family, wanted, 1));
  }
  const int code = tdb->create_column_family(store->db, FAMILY, wanted);
  store->family = tdb->get_column_family(store->db, FAMILY);
  return code;
}

EXPORT int kvb_store_open(struct store *store, char *directory) {
  __typeof__(store->config) config = store->config;
  config.known.db_path = directory;
  const bool silent = config.known.log_level == TDB_LOG_NONE;
  if (silent && store->tdb.set_log && !config.known.log_to_file) {
    config.known.log_level = TDB_LOG_ERROR;
  }
  if (!(store->trouble = watch(directory, silent))) return TDB_ERR_MEMORY;
  remove_empty_value_logs(directory);
  errno = 0;
  const int code = store->tdb.open(&config.known, &store->db);
  return noted(code ? code : open_family(store));
}

EXPORT int kvb_store_close(struct store *store) {
  const int code = store->db ? store->tdb.close(store->db) : TDB_SUCCESS;
  /* Such a store took the log over, and has closed it. */
  if (store->config.known.log_to_file) listen_to(&store->tdb);
  unwatch(store->trouble);
  free(store);
  return code;
}

bool read_counters(const struct store *store, tidesdb_db_stats_t *counters) {
  ROOMY(tidesdb_db_stats_t) room;
  memset(&room, UNTOUCHED, sizeof room);
  const int code = store->tdb.get_db_stats(store->db, &room.known);
  *counters = room.known;
  return !code && room.bytes[sizeof room.known - 1] != UNTOUCHED;
}

/* Writes lines of name=value. TidesDB counts all this whether or not anybody asks. */
EXPORT void kvb_statistics(const struct store *store, char *text, size_t capacity) {
  tidesdb_db_stats_t db;
  ROOMY(tidesdb_cache_stats_t) cache;
  *text = 0;
  if (!store->db) return;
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
