/* Batches, each a transaction of its own on the session's handle, and the user's transactions. */
#include <unistd.h>

#include "glue.h"
#include "packed.h"

struct batch {
  const uint8_t *start, *end;
  /* No merge may make a value longer. */
  size_t longest;
};

/* The get sees the transaction's earlier writes, so merges add up within a batch. */
static int append(struct session *session, struct packed_write write, size_t longest) {
  const struct library *tdb = &session->store->tdb;
  tidesdb_column_family_t *family = session->store->family;
  uint8_t *old;
  size_t old_size;
  int code = fetch(session, write.key, write.key_size, &old, &old_size);
  if (code && code != TDB_ERR_NOT_FOUND) return code;
  const size_t size = old_size + write.value_size;
  uint8_t *joined = size > longest ? NULL : malloc(size + 1);
  if (joined) {
    if (old_size) memcpy(joined, old, old_size);
    memcpy(joined + old_size, write.value, write.value_size);
    code = tdb->txn_put(session->txn, family, write.key, write.key_size, joined, size, 0);
  } else {
    code = size > longest ? TDB_ERR_TOO_LARGE : TDB_ERR_MEMORY;
  }
  free(joined);
  tdb->free(old);
  return code;
}

static int put_or_delete(struct session *session, struct packed_write write) {
  const struct store *store = session->store;
  return write.kind == PACKED_PUT
             ? store->tdb.txn_put(session->txn, store->family, write.key, write.key_size,
                                  write.value, write.value_size, 0)
             : store->tdb.txn_delete(session->txn, store->family, write.key, write.key_size);
}

static int apply(struct session *session, const void *writes) {
  const struct batch *batch = writes;
  const uint8_t *at = batch->start;
  int code = TDB_SUCCESS;
  for (struct packed_write write; !code && packed_next(&at, batch->end, &write);) {
    code = write.kind == PACKED_MERGE ? append(session, write, batch->longest)
                                      : put_or_delete(session, write);
  }
  return code || at == batch->end ? code : MALFORMED_BATCH;
}

static bool has_merge(const uint8_t *at, const uint8_t *end) {
  for (struct packed_write write; packed_next(&at, end, &write);) {
    if (write.kind == PACKED_MERGE) return true;
  }
  return false;
}

static int commit(struct session *session) {
  const struct store *store = session->store;
  if (store->trouble->failed_jobs && stuck(store)) return TDB_ERR_IO;
  while (store->trouble->hindered_backups) usleep(1000);
  return store->tdb.txn_commit(session->txn);
}

int commit_with(struct session *session, tidesdb_isolation_level_t level,
                int (*fill)(struct session *session, const void *writes), const void *writes) {
  const struct store *store = session->store;
  int code;
  struct patience patience = {0};
  errno = 0;
  do {
    code = needs_fresh(store, level) ? store->tdb.txn_reset(session->txn, level) : TDB_SUCCESS;
    if (!code) code = fill(session, writes);
    if (!code) code = commit(session);
    store->tdb.txn_reset(session->txn, RESTING);
  } while ((code == TDB_ERR_CONFLICT || code == TDB_ERR_LOCKED) && back_off(store, &patience));
  return noted(code);
}

/* Commits packed writes together. No merge may make a value longer than `longest`. */
EXPORT int64_t kvb_write(struct session *session, const uint8_t *packed, size_t size,
                         size_t longest) {
  const struct batch batch = {packed, packed + size, longest};
  /* The first committer wins, also over a put that lands between a merge's read and its commit. */
  const tidesdb_isolation_level_t level =
      has_merge(batch.start, batch.end)
          ? TDB_ISOLATION_SNAPSHOT
          : session->store->family_config.known.default_isolation_level;
  return commit_with(session, level, apply, &batch);
}

/* Begins a user's transaction, or else one for a batch that comes in parts. Until kvb_end, the
 * session's gets belong to it. */
EXPORT int kvb_begin(struct session *session, int serializable) {
  const struct store *store = session->store;
  const tidesdb_isolation_level_t level = serializable
                                              ? TDB_ISOLATION_SERIALIZABLE
                                              : store->family_config.known.default_isolation_level;
  const int code =
      needs_fresh(store, level) ? store->tdb.txn_reset(session->txn, level) : TDB_SUCCESS;
  session->held = !code;
  return code;
}

/* Adds packed writes to the transaction, up to the first that is not a whole put or delete.
 * Returns the bytes that it took, or a negative code. */
EXPORT int64_t kvb_stage(struct session *session, const uint8_t *packed, size_t size) {
  const uint8_t *at = packed, *taken = packed;
  struct packed_write write;
  for (; packed_next(&at, packed + size, &write) && write.kind != PACKED_MERGE; taken = at) {
    const int code = put_or_delete(session, write);
    if (code) return code;
  }
  return taken - packed;
}

/* Commits the transaction if `keep` is set, and ends it in any case. */
EXPORT int kvb_end(struct session *session, int keep) {
  errno = 0;
  const int code = noted(keep ? commit(session) : TDB_SUCCESS);
  session->store->tdb.txn_reset(session->txn, RESTING);
  session->held = false;
  return code == TDB_ERR_LOCKED ? TDB_ERR_CONFLICT : code;
}
