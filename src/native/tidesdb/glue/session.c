/* Gets and writes, each a transaction of its own on a reused handle. */
#include "glue.h"
#include "packed.h"

static const tidesdb_isolation_level_t RESTING = TDB_ISOLATION_READ_COMMITTED;

/* Returns the session's address, or a negative code. */
EXPORT int64_t kvb_session_open(const struct store *store) {
  struct session *session = calloc(1, sizeof *session);
  if (!session) return TDB_ERR_MEMORY;
  session->store = store;
  const int code = store->tdb.txn_begin_with_isolation(store->db, RESTING, &session->txn);
  if (!code) return (intptr_t)session;
  free(session);
  return code;
}

EXPORT void kvb_session_close(struct session *session) {
  session->store->tdb.txn_free(session->txn);
  free(session);
}

/* Whether the resting transaction will not do: it has the wrong level, or may have timed out. */
static bool needs_fresh(const struct store *store, tidesdb_isolation_level_t level) {
  return level != RESTING || store->config.known.txn_timeout_seconds;
}

/* Reads the key at `buffer` and returns the value's size, or a negative code. The value replaces
 * the key if it fits. */
EXPORT int64_t kvb_get(struct session *session, uint8_t *buffer, size_t key_size, size_t capacity) {
  const struct store *store = session->store;
  const struct library *tdb = &store->tdb;
  const tidesdb_isolation_level_t level = store->family_config.known.default_isolation_level;
  const bool fresh = needs_fresh(store, level);
  uint8_t *value = NULL;
  size_t size = 0;
  int code = fresh ? tdb->txn_reset(session->txn, level) : TDB_SUCCESS;
  errno = 0;
  const int64_t begun = roughly_now();
  if (!code) {
    code = RETRY(store, tdb->txn_get(session->txn, store->family, buffer, key_size, &value, &size));
  }
  if (starving(session, begun)) tdb->free(value), code = TDB_ERR_LOCKED;
  if (fresh) tdb->txn_reset(session->txn, RESTING);
  if (code) return noted(code);
  if (size && size <= capacity) memcpy(buffer, value, size);
  tdb->free(value);
  return (int64_t)size;
}

/* The get sees the transaction's earlier writes, so merges add up within a batch. */
static int append(struct session *session, struct packed_write write, size_t longest) {
  const struct library *tdb = &session->store->tdb;
  tidesdb_column_family_t *family = session->store->family;
  uint8_t *old = NULL;
  size_t old_size = 0;
  int code = RETRY(session->store,
                   tdb->txn_get(session->txn, family, write.key, write.key_size, &old, &old_size));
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

static int apply(struct session *session, const uint8_t *at, const uint8_t *end, size_t longest) {
  const struct library *tdb = &session->store->tdb;
  tidesdb_column_family_t *family = session->store->family;
  int code = TDB_SUCCESS;
  for (struct packed_write write; !code && packed_next(&at, end, &write);) {
    if (write.kind == PACKED_PUT) {
      code = tdb->txn_put(session->txn, family, write.key, write.key_size, write.value,
                          write.value_size, 0);
    } else if (write.kind == PACKED_DELETE) {
      code = tdb->txn_delete(session->txn, family, write.key, write.key_size);
    } else {
      code = append(session, write, longest);
    }
  }
  if (code) return code;
  return at == end ? tdb->txn_commit(session->txn) : MALFORMED_BATCH;
}

static bool has_merge(const uint8_t *at, const uint8_t *end) {
  for (struct packed_write write; packed_next(&at, end, &write);) {
    if (write.kind == PACKED_MERGE) return true;
  }
  return false;
}

/* Commits packed writes together. No merge may make a value longer than `longest`. */
EXPORT int64_t kvb_write(struct session *session, const uint8_t *packed, size_t size,
                         size_t longest) {
  const struct store *store = session->store;
  /* The first committer wins, also over a put that lands between a merge's read and its commit. */
  const tidesdb_isolation_level_t level = has_merge(packed, packed + size)
                                              ? TDB_ISOLATION_SNAPSHOT
                                              : store->family_config.known.default_isolation_level;
  if (store->trouble->failed_jobs && stuck(store)) return TDB_ERR_IO;
  int code;
  struct patience patience = {0};
  errno = 0;
  do {
    code = needs_fresh(store, level) ? store->tdb.txn_reset(session->txn, level) : TDB_SUCCESS;
    if (!code) code = apply(session, packed, packed + size, longest);
    store->tdb.txn_reset(session->txn, RESTING);
  } while ((code == TDB_ERR_CONFLICT || code == TDB_ERR_LOCKED) && back_off(store, &patience));
  return noted(code);
}
