/* Flushes, compacts and settles. */
#include <unistd.h>

#include "glue.h"

enum { POLL_MICROS = 1000, HOPELESS_FAILURES = 3 };

/* The scheduler plans when it is woken, and otherwise once a second. */
static const int64_t QUIET_IF_WOKEN = SECOND / 50, QUIET_IF_UNWOKEN = SECOND * 11 / 10;

static const int64_t LONGEST_STANDSTILL = 300 * SECOND;

/* A number that changes whenever background work ends. */
static uint64_t progress(const struct store *store) {
  tidesdb_db_stats_t counters;
  read_counters(store, &counters);
  return counters.flush_count + counters.compaction_count + counters.vlog_segments_retired +
         counters.vlog_bytes_written + counters.total_data_size_bytes;
}

bool cannot_flush(const struct store *store) {
  return store->trouble->flush_failed && store->tdb.is_flushing(store->db);
}

EXPORT int kvb_flush(const struct store *store) {
  const struct library *tdb = &store->tdb;
  if (cannot_flush(store)) return TDB_ERR_IO;
  errno = 0;
  const int code = (tdb->start_flush ? tdb->start_flush : tdb->flush_memtable)(store->db);
  if (code && code != TDB_ERR_LOCKED) return noted(code);
  uint64_t seen = progress(store);
  for (int64_t since = now(); tdb->is_flushing(store->db); usleep(POLL_MICROS)) {
    if (cannot_flush(store)) return TDB_ERR_IO;
    if (now() - since > LONGEST_STANDSTILL) {
      if (progress(store) == seen) return TDB_ERR_LOCKED;
      seen = progress(store), since = now();
    }
  }
  return TDB_SUCCESS;
}

EXPORT int kvb_compact(const struct store *store) {
  static const uint8_t least_key[] = {0};
  const struct library *tdb = &store->tdb;
  int code = kvb_flush(store);
  if (code) return code;
  errno = 0;
  struct patience patience = {0};
  do {
    /* One that is running may take any time, so only the refusals between them count. */
    const uint64_t before = progress(store);
    while (tdb->is_compacting(store->family)) usleep(POLL_MICROS);
    if (progress(store) != before) patience = (struct patience){0};
    code = tdb->compact_range(store->db, store->family, least_key, sizeof least_key, NULL, 0);
  } while (code == TDB_ERR_LOCKED && back_off(store, &patience));
  return noted(code);
}

static bool busy(const struct store *store) {
  return store->tdb.is_compacting(store->family) ||
         (store->tdb.is_flushing(store->db) && !store->trouble->flush_failed);
}

/* Idle is not settled: the compaction that one makes due starts only when the scheduler next
 * looks. Returns the nanoseconds spent waiting for that, or a negative code. */
static int64_t await_quiet(const struct store *store) {
  const int64_t needed = store->tdb.wake_compaction ? QUIET_IF_WOKEN : QUIET_IF_UNWOKEN;
  int64_t idle = 0, start = now(), last_progress = start, last_sign = start;
  uint64_t seen = progress(store);
  for (int failures = 0, failed_jobs = store->trouble->failed_jobs; start - last_sign < needed;) {
    if (store->tdb.wake_compaction) store->tdb.wake_compaction(store->db);
    usleep(POLL_MICROS);
    const bool worked = busy(store);
    while (busy(store)) usleep(POLL_MICROS);
    const uint64_t reached = progress(store);
    const int64_t end = now();
    const bool failed = failed_jobs != store->trouble->failed_jobs;
    if (worked || failed || reached != seen) last_sign = end;
    if (reached != seen) {
      last_progress = end, failures = 0;
    } else {
      idle += end - start, failures += failed;
    }
    if (failures >= HOPELESS_FAILURES || end - last_progress > LONGEST_STANDSTILL)
      return TDB_ERR_IO;
    seen = reached, failed_jobs = store->trouble->failed_jobs, start = end;
  }
  return idle;
}

/* Returns the nanoseconds in which TidesDB had nothing to do, or a negative code. */
EXPORT int64_t kvb_settle(const struct store *store) {
  int64_t result = kvb_flush(store);
  if (!result) result = await_quiet(store);
  /* The other modes sync each table as it is written, as RocksDB does in every mode. */
  if (result < 0 || store->config.known.memtable_sync_mode != TDB_SYNC_NONE) return result;
  errno = 0;
  const int code = RETRY(store, store->tdb.checkpoint(store->db));
  return code ? noted(code) : result;
}
