/* The calibration loop on TidesDB's own calls, with none of the glue's. */
#include "loop.h"

#include "glue.h"

struct run {
  const struct store *store;
  const struct library *tdb;
  tidesdb_column_family_t *family;
  tidesdb_txn_t *txn;
  tidesdb_iter_t *iterator;
};

static bool put(void *self, const uint8_t *key, const uint8_t *value) {
  const struct run *run = self;
  return !run->tdb->txn_put(run->txn, run->family, key, LOOP_KEY, value, LOOP_VALUE, 0);
}

static bool commit(void *self) {
  const struct run *run = self;
  return !run->tdb->txn_commit(run->txn) &&
         !run->tdb->txn_reset(run->txn, TDB_ISOLATION_READ_COMMITTED);
}

static bool take(const struct run *run, uint8_t *bytes, size_t size) {
  const bool fits = loop_consume(bytes, size);
  run->tdb->free(bytes);
  return fits;
}

static bool get(void *self, const uint8_t *key) {
  const struct run *run = self;
  const struct library *tdb = run->tdb;
  uint8_t *value;
  size_t size;
  return !RETRY(run->store, tdb->txn_get(run->txn, run->family, key, LOOP_KEY, &value, &size)) &&
         take(run, value, size);
}

static bool multi_get(void *self, const uint8_t *keys, size_t count) {
  while (count && get(self, keys)) keys += LOOP_KEY, count--;
  return !count;
}

static bool walk(struct run *run, const uint8_t *from, uint64_t count,
                 __typeof__(tidesdb_iter_seek) *seek, __typeof__(tidesdb_iter_next) *move) {
  const struct store *store = run->store;
  const struct library *tdb = run->tdb;
  if (!run->iterator && RETRY(store, tdb->iter_new(run->txn, run->family, &run->iterator))) {
    return false;
  }
  for (uint64_t row = 0; row < count; row++) {
    uint8_t *key, *value;
    size_t key_size, size;
    if (RETRY(store, row ? move(run->iterator) : seek(run->iterator, from, LOOP_KEY)) ||
        tdb->iter_key_value(run->iterator, &key, &key_size, &value, &size)) {
      return false;
    }
    const bool key_fits = take(run, key, key_size);
    if (!take(run, value, size) || !key_fits) return false;
  }
  return true;
}

static bool rows(void *self, const uint8_t *from, uint64_t count) {
  struct run *run = self;
  return walk(run, from, count, run->tdb->iter_seek, run->tdb->iter_next);
}

static bool rows_backwards(void *self, const uint8_t *from, uint64_t count) {
  struct run *run = self;
  return walk(run, from, count, run->tdb->iter_seek_for_prev, run->tdb->iter_prev);
}

EXPORT int kvb_loop(struct session *session, int work, uint64_t first, uint64_t count,
                    uint64_t keys) {
  static const struct loop_engine engine = {.put = put,
                                            .commit = commit,
                                            .get = get,
                                            .rows = rows,
                                            .multi_get = multi_get,
                                            .rows_backwards = rows_backwards};
  const struct store *store = session->store;
  struct run run = {store, &store->tdb, store->family, session->txn, NULL};
  const bool done = loop_run(&engine, &run, work, first, count, keys);
  run.tdb->iter_free(run.iterator);
  run.tdb->txn_reset(run.txn, TDB_ISOLATION_READ_COMMITTED);
  return done;
}
