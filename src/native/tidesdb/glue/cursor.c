/* Copies rows into a page. */
#include "glue.h"
#include "packed.h"

/* Mirrored in TidesCursor.java. The rows, or on entry the key to seek, follow it. */
struct page {
  uint32_t rows, bytes;
  /* The size of the row that is held back for lack of room, else 0. */
  uint32_t wanted;
  uint32_t more;
  uint8_t data[];
};

enum { PAGE_TARGET = 64 << 10 };

/* Returns the cursor's address, or a negative code. */
int64_t kvb_cursor_open(const struct store *store) {
  const struct library *tdb = &store->tdb;
  struct cursor *cursor = calloc(1, sizeof *cursor);
  if (!cursor) return TDB_ERR_MEMORY;
  cursor->store = store;
  /* At this level too an iterator keeps to the moment of its creation. */
  errno = 0;
  int code = tdb->txn_begin_with_isolation(store->db, TDB_ISOLATION_READ_COMMITTED, &cursor->txn);
  if (!code) code = RETRY(store, tdb->iter_new(cursor->txn, store->family, &cursor->iterator));
  if (!code) return (intptr_t)cursor;
  noted(code);
  kvb_cursor_close(cursor);
  return code;
}

static void drop_row(struct cursor *cursor) {
  cursor->store->tdb.free(cursor->key);
  cursor->store->tdb.free(cursor->value);
  cursor->key = cursor->value = NULL;
}

void kvb_cursor_close(struct cursor *cursor) {
  drop_row(cursor);
  cursor->store->tdb.iter_free(cursor->iterator);
  cursor->store->tdb.txn_free(cursor->txn);
  free(cursor);
}

static int move(struct cursor *cursor, const uint8_t *key, int64_t key_size) {
  const struct store *store = cursor->store;
  const struct library *tdb = &store->tdb;
  tidesdb_iter_t *iterator = cursor->iterator;
  const int code = key_size < 0    ? RETRY(store, tdb->iter_next(iterator))
                   : key_size == 0 ? RETRY(store, tdb->iter_seek_to_first(iterator))
                                   : RETRY(store, tdb->iter_seek(iterator, key, (size_t)key_size));
  if (code) return code;
  uint8_t *row_key, *row_value;
  const int read =
      tdb->iter_key_value(iterator, &row_key, &cursor->key_size, &row_value, &cursor->value_size);
  if (!read) cursor->key = row_key, cursor->value = row_value;
  return read;
}

/* Seeks the page's key, or goes on if `key_size` is negative, and reads up to `limit` rows. */
EXPORT int64_t kvb_read(struct cursor *cursor, struct page *page, size_t capacity, int64_t key_size,
                        int64_t limit) {
  errno = 0;
  if (key_size >= 0 && cursor->key) drop_row(cursor);
  int code = cursor->key ? TDB_SUCCESS : move(cursor, page->data, key_size);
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
    code = move(cursor, NULL, -1);
  }
  if (wanted > INT32_MAX - sizeof *page) return TDB_ERR_TOO_LARGE;
  *page = (struct page){htole32(rows), htole32(used), htole32(wanted), htole32(!code)};
  return code == TDB_ERR_NOT_FOUND ? TDB_SUCCESS : noted(code);
}
