/* An iterator, the range that it is held to, and the row that it stands on. */
#ifndef KVBENCH_TIDESDB_CURSOR_H
#define KVBENCH_TIDESDB_CURSOR_H

#include <string.h>

#include "glue.h"

struct span {
  const uint8_t *data;
  size_t size;
};

/* The keys at or after `from` and before `to`. An empty bound is open. */
struct range {
  struct span from, to;
};

/* A copy whose memory is used again. */
struct kept {
  uint8_t *data;
  size_t size, capacity;
};

struct cursor {
  const struct store *store;
  /* Its own, since resetting a transaction detaches its iterators. */
  tidesdb_txn_t *txn;
  tidesdb_iter_t *iterator;
  /* The range outside which the iterator has left tables out, or else empty. */
  struct kept lowest, highest;
  bool backwards;
  /* The bound that it moves towards, or else empty. */
  struct kept fence;
  /* A row that has been read and is not yet in a page. */
  uint8_t *key, *value;
  size_t key_size, value_size;
};

static inline int compare(struct span left, struct span right) {
  const int order = memcmp(left.data, right.data, left.size < right.size ? left.size : right.size);
  return order ? order : (left.size > right.size) - (left.size < right.size);
}

static inline struct span view(struct kept kept) { return (struct span){kept.data, kept.size}; }

/* These return the cursor's address, or a negative code. */
EXPORT int64_t kvb_cursor_open(const struct session *session);
EXPORT int64_t kvb_range_cursor_open(const struct session *session);
EXPORT void kvb_cursor_close(struct cursor *cursor);

void drop_row(struct cursor *cursor);

/* These leave the cursor with a row, or return TDB_ERR_NOT_FOUND at the end of its range. */
int read_row(struct cursor *cursor);
int step(struct cursor *cursor);
int start_range(struct cursor *cursor, struct range range, bool backwards);

/* Moves to the first key at or after `from`, which may be empty, and reads nothing. */
int seek_forwards(struct cursor *cursor, struct span from);

#endif
