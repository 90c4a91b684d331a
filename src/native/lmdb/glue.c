/* Unless said otherwise, a function returns LMDB's result code. */
#include "glue.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "packed.h"

/* LMDB's pages are the system's, and most often have this size. */
enum { LEAF = 4096, CACHE_LINE = 64 };

/* Finds the functions of a library that is loaded already, or returns null. */
GLUE struct lmdb *kvbench_lmdb_bind(const char *path) {
  void *library = dlopen(path, RTLD_LAZY | RTLD_NOLOAD);
  struct lmdb *mdb = malloc(sizeof *mdb);
#define FIND(result, name, arguments) &&(mdb->name = dlsym(library, "mdb_" #name))
  if (library && mdb LMDB_FUNCTIONS(FIND)) return mdb;
  free(mdb);
  return NULL;
}

GLUE const char *kvbench_lmdb_describe(const struct lmdb *mdb, int code) {
  return mdb->strerror(code);
}

/* Returns null if there is no memory. */
GLUE struct exchange *kvbench_lmdb_open(const struct lmdb *mdb, void *env) {
  struct exchange *exchange = malloc(sizeof *exchange);
  if (exchange) {
    exchange->mdb = *mdb;
    exchange->env = env;
    exchange->small_leaves = sysconf(_SC_PAGESIZE) == LEAF;
  }
  return exchange;
}

GLUE void kvbench_lmdb_close(struct exchange *exchange) { free(exchange); }

/* Leaves the value's size, and the value if it fits. A parked transaction is one that is reset. */
GLUE int kvbench_lmdb_get(struct exchange *exchange, void *txn, int key_size, int parked) {
  const struct lmdb *mdb = &exchange->mdb;
  int code = parked ? mdb->txn_renew(txn) : 0;
  if (code) return code;
  MDB_val value;
  code = mdb->get(txn, MAIN_DBI, &(MDB_val){(size_t)key_size, exchange->bytes}, &value);
  if (!code) {
    exchange->size = (uint32_t)value.size;
    if (value.size <= ROOM) memcpy(exchange->bytes, value.data, value.size);
  }
  if (parked) mdb->txn_reset(txn);
  return code;
}

/* Whether a key lies in a range that ends at the bound, which is inside it only going backwards. */
static inline bool within(const struct exchange *exchange, const MDB_val *key, bool backwards) {
  const size_t size = exchange->bound_size;
  if (!size) return true;
  const int order = memcmp(key->data, exchange->bound, key->size < size ? key->size : size);
  return (order ? order > 0 : key->size >= size) == backwards;
}

/* A walk waits for memory at each row, since a leaf's rows lie in it in no order that the CPU can
 * foresee. This asks for the whole leaf at once, unless it is the one that was asked for last. */
static inline void prefetch_leaf(const void *key, bool backwards, uintptr_t *last) {
  const uintptr_t leaf = (uintptr_t)key & -(uintptr_t)LEAF;
  if (leaf != *last) {
    *last = leaf;
    /* A leaf is filled from its end, so after a load in order this is the order of use. */
    for (int at = 0; at < LEAF; at += CACHE_LINE) {
      __builtin_prefetch((const char *)leaf + (backwards ? at : LEAF - CACHE_LINE - at));
    }
  }
}

/* Seeks if `key_size` is positive, stays if it is 0 and else steps. Then reads up to `limit` rows
 * before the bound, and stays on the last. */
GLUE int kvbench_lmdb_read(struct exchange *exchange, void *cursor, int key_size, int backwards,
                           int limit) {
  int (*const move)(void *, MDB_val *, MDB_val *, int) = exchange->mdb.cursor_get;
  const int step = backwards ? MDB_PREV : MDB_NEXT;
  MDB_val key = {(size_t)key_size, exchange->bytes}, value;
  int code = move(cursor, &key, &value,
                  key_size > 0    ? MDB_SET_RANGE
                  : key_size == 0 ? MDB_GET_CURRENT
                                  : step);
  enum stop stop = STOP_END;
  size_t size = 0;
  int rows = 0;
  uintptr_t leaf = 0;
  for (; !code && within(exchange, &key, backwards); code = move(cursor, &key, &value, step)) {
    /* Not for a read that is about to end, or that its bound may still end at once. */
    if (rows >= 2 && limit - rows > 4 && exchange->small_leaves) {
      prefetch_leaf(key.data, backwards, &leaf);
    }
    const size_t row_size = ROW_HEADER + key.size + value.size;
    if (row_size > ROOM - size) {
      exchange->key = key;
      exchange->value = value;
      stop = STOP_FULL;
      break;
    }
    uint8_t *row = exchange->bytes + size;
    if ((const uint8_t *)key.data + key.size == value.data) {
      /* As they are unless the value has pages of its own. */
      packed_row_header(row, key.size, value.size);
      memcpy(row + ROW_HEADER, key.data, key.size + value.size);
    } else {
      packed_row(row, key.data, key.size, value.data, value.size);
    }
    size += row_size;
    if (++rows == limit) {
      stop = STOP_LIMIT;
      break;
    }
  }
  exchange->size = (uint32_t)size;
  exchange->rows = (uint32_t)rows;
  exchange->stop = stop;
  return code == MDB_NOTFOUND ? 0 : code;
}

/* Deletes the cursor's row and those after it, up to the bound. */
GLUE int kvbench_lmdb_erase(struct exchange *exchange, void *cursor) {
  const struct lmdb *mdb = &exchange->mdb;
  MDB_val key, value;
  int code = mdb->cursor_get(cursor, &key, &value, MDB_GET_CURRENT);
  while (!code && within(exchange, &key, false)) {
    if ((code = mdb->cursor_del(cursor, 0))) return code;
    code = mdb->cursor_get(cursor, &key, &value, MDB_NEXT);
  }
  return code == MDB_NOTFOUND ? 0 : code;
}

static int apply(const struct lmdb *mdb, void *cursor, const struct packed_write *write,
                 bool *appending) {
  MDB_val key = {write->key_size, write->key}, value = {write->value_size, write->value};
  if (write->kind == PACKED_PUT) return put_sorted(mdb, cursor, key, value, appending);
  if (write->kind != PACKED_DELETE) return EINVAL;
  const int code = mdb->cursor_get(cursor, &key, &value, MDB_SET);
  return code == MDB_NOTFOUND ? 0 : code ? code : mdb->cursor_del(cursor, 0);
}

/* Applies `size` bytes of packed puts and deletes. */
GLUE int kvbench_lmdb_apply(struct exchange *exchange, void *txn, int size) {
  const struct lmdb *mdb = &exchange->mdb;
  void *cursor;
  int code = mdb->cursor_open(txn, MAIN_DBI, &cursor);
  if (code) return code;
  const uint8_t *at = exchange->bytes, *end = at + size;
  bool appending = true;
  for (struct packed_write write; !code && packed_next(&at, end, &write);) {
    code = apply(mdb, cursor, &write, &appending);
  }
  mdb->cursor_close(cursor);
  return code || at == end ? code : EINVAL;
}

/* The same in a transaction of its own. */
GLUE int kvbench_lmdb_commit(struct exchange *exchange, int size) {
  const struct lmdb *mdb = &exchange->mdb;
  void *txn;
  int code = mdb->txn_begin(exchange->env, NULL, 0, &txn);
  if (code) return code;
  if (!(code = kvbench_lmdb_apply(exchange, txn, size))) return mdb->txn_commit(txn);
  mdb->txn_abort(txn);
  return code;
}
