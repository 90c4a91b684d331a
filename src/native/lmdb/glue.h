/* Does a get, a page of rows or a run of writes in one call, on the environment, transactions and
 * cursors that lmdbjava made. Glue.java declares the functions. */
#ifndef KVBENCH_LMDB_GLUE_H
#define KVBENCH_LMDB_GLUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define GLUE __attribute__((visibility("default")))

/* lmdbjava's library comes without a header. These are the parts of its interface in use. */
typedef struct {
  size_t size;
  const void *data;
} MDB_val;
enum { MDB_KEYEXIST = -30799, MDB_NOTFOUND = -30798 };
enum { MDB_RDONLY = 0x20000, MDB_APPEND = 0x20000 };
enum { MDB_GET_CURRENT = 4, MDB_NEXT = 8, MDB_PREV = 12, MDB_SET = 15, MDB_SET_RANGE = 17 };

#define LMDB_FUNCTIONS(F)                                      \
  F(const char *, strerror, (int))                             \
  F(int, txn_begin, (void *, void *, unsigned, void **))       \
  F(int, txn_commit, (void *))                                 \
  F(void, txn_abort, (void *))                                 \
  F(int, txn_renew, (void *))                                  \
  F(void, txn_reset, (void *))                                 \
  F(int, get, (void *, unsigned, MDB_val *, MDB_val *))        \
  F(int, cursor_open, (void *, unsigned, void **))             \
  F(void, cursor_close, (void *))                              \
  F(int, cursor_get, (void *, MDB_val *, MDB_val *, int))      \
  F(int, cursor_put, (void *, MDB_val *, MDB_val *, unsigned)) \
  F(int, cursor_del, (void *, unsigned))

/* One for each library, since two class loaders may share this glue and not their LMDB. */
struct lmdb {
#define FIELD(result, name, arguments) result(*name) arguments;
  LMDB_FUNCTIONS(FIELD)
#undef FIELD
};

/* LMDB always gives its unnamed database this handle. */
enum { MAIN_DBI = 1 };

/* A session's memory, which Java shares up to `mdb`. Mirrored in Exchange.java. */
enum { KEY_ROOM = 512, ROOM = 16 << 10 };
enum stop { STOP_END, STOP_LIMIT, STOP_FULL };
struct exchange {
  /* The answer: `rows` rows in `size` of the bytes, and why there are no more. */
  uint32_t size, rows, stop;
  uint32_t bound_size;
  /* After STOP_FULL, the row that did not fit. */
  MDB_val key, value;
  /* A call finds its key or its writes here, and leaves its answer. */
  uint8_t bytes[ROOM];
  uint8_t bound[KEY_ROOM];
  struct lmdb mdb;
  void *env;
  bool small_leaves;
};

/* Puts through a cursor, which spares sorted keys the search from the root. While `*appending`, it
 * tries LMDB's bulk load, which refuses a key that is not the highest and then has done nothing. */
static inline int put_sorted(const struct lmdb *mdb, void *cursor, MDB_val key, MDB_val value,
                             bool *appending) {
  if (*appending) {
    const int code = mdb->cursor_put(cursor, &key, &value, MDB_APPEND);
    if (code != MDB_KEYEXIST) return code;
    *appending = false;
  }
  return mdb->cursor_put(cursor, &key, &value, 0);
}

#endif
