/* The calibration loop on LMDB's own functions. */
#include "loop.h"

#include "glue.h"

struct run {
  const struct lmdb *mdb;
  void *env;
  /* The reader is reset between gets, and live if there is a cursor. */
  void *reader, *cursor;
  void *writer, *write_cursor;
  bool appending;
};

static bool put(void *self, const uint8_t *key, const uint8_t *value) {
  struct run *run = self;
  if (!run->writer) {
    run->appending = true;
    if (run->mdb->txn_begin(run->env, NULL, 0, &run->writer) ||
        run->mdb->cursor_open(run->writer, MAIN_DBI, &run->write_cursor)) {
      return false;
    }
  }
  return !put_sorted(run->mdb, run->write_cursor, (MDB_val){LOOP_KEY, key},
                     (MDB_val){LOOP_VALUE, value}, &run->appending);
}

/* The end of a write transaction frees its cursor. */
static bool commit(void *self) {
  struct run *run = self;
  void *writer = run->writer;
  run->writer = NULL;
  return !run->mdb->txn_commit(writer);
}

static bool multi_get(void *self, const uint8_t *keys, size_t count) {
  struct run *run = self;
  bool found = !run->mdb->txn_renew(run->reader);
  for (size_t i = 0; found && i < count; i++) {
    MDB_val key = {LOOP_KEY, keys + i * LOOP_KEY}, value;
    found = !run->mdb->get(run->reader, MAIN_DBI, &key, &value) &&
            loop_consume(value.data, value.size);
  }
  run->mdb->txn_reset(run->reader);
  return found;
}

static bool get(void *self, const uint8_t *key) { return multi_get(self, key, 1); }

static bool walk(struct run *run, const uint8_t *from, uint64_t count, int step) {
  const struct lmdb *mdb = run->mdb;
  if (!run->cursor &&
      (mdb->txn_renew(run->reader) || mdb->cursor_open(run->reader, MAIN_DBI, &run->cursor))) {
    return false;
  }
  MDB_val key = {LOOP_KEY, from}, value;
  for (int move = MDB_SET_RANGE; count > 0; count--, move = step) {
    if (mdb->cursor_get(run->cursor, &key, &value, move) || !loop_consume(key.data, key.size) ||
        !loop_consume(value.data, value.size)) {
      return false;
    }
  }
  return true;
}

static bool rows(void *self, const uint8_t *from, uint64_t count) {
  return walk(self, from, count, MDB_NEXT);
}

/* The loop starts only from keys that exist, so the seek needs no step back. */
static bool rows_backwards(void *self, const uint8_t *from, uint64_t count) {
  return walk(self, from, count, MDB_PREV);
}

/* Returns whether all the work was done. */
GLUE int kvbench_lmdb_loop(struct exchange *exchange, int work, uint64_t first, uint64_t count,
                           uint64_t keys) {
  static const struct loop_engine engine = {.put = put,
                                            .commit = commit,
                                            .get = get,
                                            .rows = rows,
                                            .multi_get = multi_get,
                                            .rows_backwards = rows_backwards};
  const struct lmdb *mdb = &exchange->mdb;
  struct run run = {.mdb = mdb, .env = exchange->env};
  if (mdb->txn_begin(run.env, NULL, MDB_RDONLY, &run.reader)) return false;
  mdb->txn_reset(run.reader);
  const bool done = loop_run(&engine, &run, (enum loop_work)work, first, count, keys);
  if (run.writer) mdb->txn_abort(run.writer);
  if (run.cursor) mdb->cursor_close(run.cursor);
  mdb->txn_abort(run.reader);
  return done;
}
