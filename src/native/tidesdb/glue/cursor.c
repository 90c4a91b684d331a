/* Opens cursors and copies their rows into a page. */
#include "cursor.h"

#include "packed.h"

enum { PAGE_TARGET = 64 << 10 };

static int64_t open_at(const struct session *session, tidesdb_isolation_level_t level) {
  const struct store *store = session->store;
  const struct library *tdb = &store->tdb;
  struct cursor *cursor = calloc(1, sizeof *cursor);
  if (!cursor) return TDB_ERR_MEMORY;
  cursor->store = store;
  errno = 0;
  int code = session->snapshot
                 ? tdb->txn_begin_at_snapshot(store->db, session->snapshot, &cursor->txn)
                 : tdb->txn_begin_with_isolation(store->db, level, &cursor->txn);
  /* At this level it is the iterator that fixes the moment. */
  if (!code && level == TDB_ISOLATION_READ_COMMITTED) {
    code = RETRY(store, tdb->iter_new(cursor->txn, store->family, &cursor->iterator));
  }
  if (!code) return (intptr_t)cursor;
  noted(code);
  kvb_cursor_close(cursor);
  return code;
}

int64_t kvb_cursor_open(const struct session *session) {
  return open_at(session, TDB_ISOLATION_READ_COMMITTED);
}

/* Its iterator waits for the first range. This level fixes the moment now, and tracks no reads. */
int64_t kvb_range_cursor_open(const struct session *session) {
  return open_at(session, TDB_ISOLATION_SNAPSHOT);
}

void drop_row(struct cursor *cursor) {
  cursor->store->tdb.free(cursor->key);
  cursor->store->tdb.free(cursor->value);
  cursor->key = cursor->value = NULL;
}

void kvb_cursor_close(struct cursor *cursor) {
  drop_row(cursor);
  cursor->store->tdb.iter_free(cursor->iterator);
  cursor->store->tdb.txn_free(cursor->txn);
  free(cursor->lowest.data);
  free(cursor->highest.data);
  free(cursor->fence.data);
  free(cursor);
}

/* TidesDB does not stop at a bound. The key comes first, since a value may cost a read of its own.
 */
static int read_within_fence(struct cursor *cursor, uint8_t **key, uint8_t **value) {
  const struct library *tdb = &cursor->store->tdb;
  int code = tdb->iter_key(cursor->iterator, key, &cursor->key_size);
  if (code) return code;
  const bool below = compare((struct span){*key, cursor->key_size}, view(cursor->fence)) < 0;
  code = below == cursor->backwards ? TDB_ERR_NOT_FOUND
                                    : tdb->iter_value(cursor->iterator, value, &cursor->value_size);
  if (code) tdb->free(*key);
  return code;
}

int read_row(struct cursor *cursor) {
  uint8_t *key, *value;
  const int code = cursor->fence.size ? read_within_fence(cursor, &key, &value)
                                      : cursor->store->tdb.iter_key_value(cursor->iterator, &key,
                                                                          &cursor->key_size, &value,
                                                                          &cursor->value_size);
  if (!code) cursor->key = key, cursor->value = value;
  return code;
}

int step(struct cursor *cursor) {
  const struct library *tdb = &cursor->store->tdb;
  const int code =
      RETRY(cursor->store, (cursor->backwards ? tdb->iter_prev : tdb->iter_next)(cursor->iterator));
  return code ? code : read_row(cursor);
}

int seek_forwards(struct cursor *cursor, struct span from) {
  const struct library *tdb = &cursor->store->tdb;
  return RETRY(cursor->store, from.size ? tdb->iter_seek(cursor->iterator, from.data, from.size)
                                        : tdb->iter_seek_to_first(cursor->iterator));
}

/* Seeks the key in the page's data, or goes on if `key_size` is negative, and reads up to `limit`
 * rows. It is flattened to save two calls a row. */
EXPORT __attribute__((flatten)) int64_t kvb_read(struct cursor *cursor, struct page *page,
                                                 size_t capacity, int64_t key_size, int64_t limit) {
  int code;
  errno = 0;
  if (key_size >= 0) {
    if (cursor->key) drop_row(cursor);
    code = seek_forwards(cursor, (struct span){page->data, (size_t)key_size});
    if (!code) code = read_row(cursor);
  } else {
    code = cursor->key ? TDB_SUCCESS : step(cursor);
  }
  size_t used = 0, wanted = 0;
  int32_t rows = 0;
  while (!code) {
    const size_t size = ROW_HEADER + cursor->key_size + cursor->value_size;
    if (size > capacity - sizeof *page - used) {
      wanted = size;
      break;
    }
    packed_row(page->data + used, cursor->key, cursor->key_size, cursor->value, cursor->value_size);
    drop_row(cursor);
    used += size;
    if (++rows == limit || used >= PAGE_TARGET) break;
    code = step(cursor);
  }
  if (wanted > INT32_MAX - sizeof *page) return TDB_ERR_TOO_LARGE;
  *page = (struct page){htole32(rows), htole32(used), htole32(wanted), htole32(!code)};
  return code == TDB_ERR_NOT_FOUND ? TDB_SUCCESS : noted(code);
}
