/* Sessions and snapshots, and their gets. */
#include "glue.h"
#include "packed.h"

enum { ITEM_HEADER_BYTES = 4 };

EXPORT void kvb_session_close(struct session *session) {
  session->store->tdb.txn_free(session->txn);
  if (session->snapshot) session->store->tdb.snapshot_release(session->snapshot);
  free(session);
}

static int64_t opened(struct session *session, int code) {
  if (!code) return (intptr_t)session;
  kvb_session_close(session);
  return code;
}

/* Returns the session's address, or a negative code. */
EXPORT int64_t kvb_session_open(const struct store *store) {
  struct session *session = calloc(1, sizeof *session);
  if (!session) return TDB_ERR_MEMORY;
  session->store = store;
  return opened(session, store->tdb.txn_begin_with_isolation(store->db, RESTING, &session->txn));
}

/* The same for a session that reads the store as it is now. */
EXPORT int64_t kvb_snapshot_open(const struct store *store) {
  struct session *session = calloc(1, sizeof *session);
  if (!session) return TDB_ERR_MEMORY;
  session->store = store;
  session->held = true;
  int code = store->tdb.snapshot_create(store->db, &session->snapshot);
  if (!code) code = store->tdb.txn_begin_at_snapshot(store->db, session->snapshot, &session->txn);
  return opened(session, code);
}

int fetch(struct session *session, const uint8_t *key, size_t key_size, uint8_t **value,
          size_t *size) {
  const struct store *store = session->store;
  const struct library *tdb = &store->tdb;
  /* A snapshot never commits, and would otherwise remember every key that it has read. */
  __typeof__(tdb->txn_get) get =
      session->snapshot && tdb->txn_get_notrack ? tdb->txn_get_notrack : tdb->txn_get;
  const int64_t begun = roughly_now();
  *value = NULL, *size = 0;
  const int code = RETRY(store, get(session->txn, store->family, key, key_size, value, size));
  if (!starving(session, begun)) return code;
  tdb->free(*value);
  *value = NULL;
  return TDB_ERR_LOCKED;
}

static bool reads_afresh(const struct session *session) {
  const struct store *store = session->store;
  return !session->held && needs_fresh(store, store->family_config.known.default_isolation_level);
}

static int begin_reading(struct session *session) {
  const struct store *store = session->store;
  errno = 0;
  return reads_afresh(session)
             ? store->tdb.txn_reset(session->txn,
                                    store->family_config.known.default_isolation_level)
             : TDB_SUCCESS;
}

static void end_reading(struct session *session) {
  if (reads_afresh(session)) session->store->tdb.txn_reset(session->txn, RESTING);
}

/* Reads the key at `buffer` and returns the value's size, or a negative code. The value replaces
 * the key if it fits. */
EXPORT int64_t kvb_get(struct session *session, uint8_t *buffer, size_t key_size, size_t capacity) {
  uint8_t *value;
  size_t size;
  int code = begin_reading(session);
  if (!code) code = fetch(session, buffer, key_size, &value, &size);
  end_reading(session);
  if (code) return noted(code);
  if (size && size <= capacity) memcpy(buffer, value, size);
  session->store->tdb.free(value);
  return (int64_t)size;
}

/* Answers the packed keys at the start of the page's data, and puts the answers after them. It
 * stops at one that does not fit. Returns the bytes of the keys answered, or a negative code. */
EXPORT int64_t kvb_multi_get(struct session *session, struct page *page, size_t capacity,
                             size_t keys_size) {
  const uint8_t *at = page->data;
  uint8_t *const answers = page->data + keys_size;
  const size_t room = capacity - sizeof *page - keys_size;
  size_t used = 0, wanted = 0, count = 0;
  int code = begin_reading(session);
  while (!code && !wanted && at < answers) {
    const size_t left = (size_t)(answers - at);
    const size_t key_size = left < ITEM_HEADER_BYTES ? left : packed_length(at);
    /* Another thread may have been changing the keys. */
    if (ITEM_HEADER_BYTES + key_size > left) {
      code = TDB_ERR_INVALID_ARGS;
      break;
    }
    uint8_t *value;
    size_t size;
    code = fetch(session, at + ITEM_HEADER_BYTES, key_size, &value, &size);
    if (code && code != TDB_ERR_NOT_FOUND) break;
    if (code) size = 0;
    if (ITEM_HEADER_BYTES + size > room - used) {
      wanted = ITEM_HEADER_BYTES + size;
    } else {
      const uint32_t length = htole32(code ? UINT32_MAX : (uint32_t)size);
      memcpy(answers + used, &length, sizeof length);
      if (size) memcpy(answers + used + ITEM_HEADER_BYTES, value, size);
      used += ITEM_HEADER_BYTES + size, count++;
      at += ITEM_HEADER_BYTES + key_size;
    }
    session->store->tdb.free(value);
    code = wanted > INT32_MAX / 4 * 3 ? TDB_ERR_TOO_LARGE : TDB_SUCCESS;
  }
  end_reading(session);
  *page = (struct page){htole32(count), htole32(used), htole32(wanted), 0};
  return code ? noted(code) : at - page->data;
}
