/* Starts a cursor on a range of keys, and deletes one. */
#include "cursor.h"

static bool keep(struct kept *copy, struct span bytes) {
  if (bytes.size > copy->capacity) {
    uint8_t *grown = realloc(copy->data, bytes.size);
    if (!grown) return false;
    copy->data = grown, copy->capacity = bytes.size;
  }
  if (bytes.size) memcpy(copy->data, bytes.data, bytes.size);
  copy->size = bytes.size;
  return true;
}

/* A cursor's first range gets an iterator over only the tables that it needs. One that goes on to
 * another range is likely to see many, and gets an iterator over all tables for the rest of them.
 */
static int provide_iterator(struct cursor *cursor, struct range range) {
  const struct store *store = cursor->store;
  const struct library *tdb = &store->tdb;
  const bool closed = range.from.size && range.to.size;
  const bool first = !cursor->iterator;
  if (!first &&
      (!cursor->lowest.size || (closed && compare(view(cursor->lowest), range.from) <= 0 &&
                                compare(range.to, view(cursor->highest)) <= 0))) {
    return TDB_SUCCESS;
  }
  tdb->iter_free(cursor->iterator);
  cursor->iterator = NULL;
  if (first && closed && tdb->iter_new_range) {
    if (!keep(&cursor->lowest, range.from) || !keep(&cursor->highest, range.to))
      return TDB_ERR_MEMORY;
    return RETRY(store, tdb->iter_new_range(cursor->txn, store->family, cursor->lowest.data,
                                            cursor->lowest.size, cursor->highest.data,
                                            cursor->highest.size, &cursor->iterator));
  }
  cursor->lowest.size = 0;
  return RETRY(store, tdb->iter_new(cursor->txn, store->family, &cursor->iterator));
}

static int start_below(struct cursor *cursor, struct span to) {
  const struct library *tdb = &cursor->store->tdb;
  int code =
      RETRY(cursor->store, to.size ? tdb->iter_seek_for_prev(cursor->iterator, to.data, to.size)
                                   : tdb->iter_seek_to_last(cursor->iterator));
  if (!code) code = read_row(cursor);
  if (code || !to.size || compare((struct span){cursor->key, cursor->key_size}, to)) return code;
  drop_row(cursor);
  return step(cursor);
}

int start_range(struct cursor *cursor, struct range range, bool backwards) {
  drop_row(cursor);
  cursor->backwards = backwards;
  if (!keep(&cursor->fence, backwards ? range.from : range.to)) return TDB_ERR_MEMORY;
  int code = provide_iterator(cursor, range);
  if (code) return code;
  if (backwards) return start_below(cursor, range.to);
  code = seek_forwards(cursor, range.from);
  return code ? code : read_row(cursor);
}

static struct range range_at(const uint8_t *bounds, size_t from_size, size_t to_size) {
  return (struct range){{bounds, from_size}, {bounds + from_size, to_size}};
}

/* The bounds lie end to end. Unless the range is empty, kvb_read goes on from its first row. */
EXPORT int kvb_range(struct cursor *cursor, const uint8_t *bounds, size_t from_size, size_t to_size,
                     int backwards) {
  errno = 0;
  return noted(start_range(cursor, range_at(bounds, from_size, to_size), backwards));
}

static int delete_at_once(struct session *session, const void *writes) {
  static const uint8_t least_key[] = {0};
  const struct range *range = writes;
  const struct store *store = session->store;
  const struct span from = range->from.size ? range->from : (struct span){least_key, 1};
  if (range->to.size && compare(from, range->to) >= 0) return TDB_SUCCESS;
  return store->tdb.txn_delete_range(session->txn, store->family, from.data, from.size,
                                     range->to.size ? range->to.data : NULL, range->to.size);
}

static int delete_each(struct session *session, const void *writes) {
  const struct store *store = session->store;
  const int64_t opened = kvb_range_cursor_open(session);
  if (opened < 0) return (int)opened;
  struct cursor *cursor = (struct cursor *)(intptr_t)opened;
  int code = start_range(cursor, *(const struct range *)writes, false);
  while (!code) {
    code = store->tdb.txn_delete(session->txn, store->family, cursor->key, cursor->key_size);
    drop_row(cursor);
    if (!code) code = step(cursor);
  }
  kvb_cursor_close(cursor);
  return code == TDB_ERR_NOT_FOUND ? TDB_SUCCESS : code;
}

EXPORT int kvb_delete_range(struct session *session, const uint8_t *bounds, size_t from_size,
                            size_t to_size) {
  const struct range range = range_at(bounds, from_size, to_size);
  if (from_size > TDB_MAX_RANGE_BOUND_SIZE || to_size > TDB_MAX_RANGE_BOUND_SIZE) {
    /* At this level it starts again if one of the keys is written meanwhile, so it is atomic. */
    return commit_with(session, TDB_ISOLATION_SNAPSHOT, delete_each, &range);
  }
  return commit_with(session, session->store->family_config.known.default_isolation_level,
                     delete_at_once, &range);
}
