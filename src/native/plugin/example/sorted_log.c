/*
 * A whole kvbench plugin: rows in a sorted array, made durable by a log that is replayed on open.
 * It has the required functions and no others. abilities.c adds the optional abilities to it.
 *
 *   cc -O2 -shared -fPIC -pthread -I ../include -o libsorted_log.so sorted_log.c
 */
#define _DEFAULT_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <kvbench_plugin.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <unistd.h>

#ifndef ABILITIES
#define ABILITIES ""
#endif

/* One allocation holds the key and then the value. */
typedef struct {
  kvb_slice key, value;
} row;

struct kvb_store {
  pthread_mutex_t lock;
  row *rows;
  size_t count, capacity;
  int log, sync;
  off_t log_length;
};

/* A cursor remembers its last key, because writes move the rows. */
struct kvb_cursor {
  kvb_store *store;
  kvb_buffer last;
};

static int compare(kvb_slice a, kvb_slice b) {
  int order = memcmp(a.data, b.data, a.length < b.length ? a.length : b.length);
  return order ? order : (a.length > b.length) - (a.length < b.length);
}

/* Sets *at to the first row at or after the key, and returns whether it is that key. */
static int find(const kvb_store *store, kvb_slice key, size_t *at) {
  size_t low = 0, high = store->count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (compare(store->rows[middle].key, key) < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  *at = low;
  return low < store->count && compare(store->rows[low].key, key) == 0;
}

/* Applies packed writes to the array. Returns 0, or -1 when memory runs out. */
static int apply(kvb_store *store, kvb_slice writes) {
  while (writes.length > 0) {
    kvb_slice key, value;
    int kind = kvb_take_write(&writes, &key, &value);
    size_t at;
    if (find(store, key, &at)) {
      free((void *)store->rows[at].key.data);
      memmove(store->rows + at, store->rows + at + 1, (--store->count - at) * sizeof(row));
    }
    if (kind == KVB_DELETE) continue;
    if (store->count == store->capacity) {
      row *grown = realloc(store->rows, 2 * store->capacity * sizeof(row));
      if (!grown) return -1;
      store->rows = grown;
      store->capacity *= 2;
    }
    uint8_t *copy = malloc(key.length + value.length);
    if (!copy) return -1;
    memcpy(copy, key.data, key.length + value.length);
    memmove(store->rows + at + 1, store->rows + at, (store->count++ - at) * sizeof(row));
    store->rows[at] = (row){{copy, key.length}, {copy + key.length, value.length}};
  }
  return 0;
}

/* The log is a series of batches, each after its length. A kill may leave half of the last one. */
static int replay(kvb_store *store) {
  off_t size = lseek(store->log, 0, SEEK_END);
  if (size <= 0) return (int)size;
  uint8_t *log = mmap(NULL, size, PROT_READ, MAP_PRIVATE, store->log, 0);
  if (log == MAP_FAILED) return -1;
  int failed = 0;
  kvb_slice batch;
  while (!failed && size - store->log_length >= (off_t)sizeof batch.length) {
    memcpy(&batch.length, log + store->log_length, sizeof batch.length);
    batch.data = log + store->log_length + sizeof batch.length;
    if (batch.length > (size_t)(log + size - batch.data)) break;
    failed = apply(store, batch);
    store->log_length += sizeof batch.length + batch.length;
  }
  munmap(log, size);
  return failed ? -1 : ftruncate(store->log, store->log_length);
}

uint32_t kvb_interface_version(void) { return KVB_INTERFACE_VERSION; }

void kvb_buffer_free(kvb_buffer *buffer) { free(buffer->data); }

int32_t kvb_describe(const char *asked, kvb_buffer *out) {
  (void)asked;
  const char *lines =
      "name=sorted-log\n"
      "version=1.0\n"
      "durabilities=process,fsync\n"
      "setting.compression=none\n"
      "note.compression=the log is written as it is\n"
      "option.initial_rows=count\n" ABILITIES;
  return kvb_append(out, lines, strlen(lines));
}

int32_t kvb_open(const char *directory, const char *options, kvb_store **opened, kvb_buffer *out) {
  const char *given = kvb_find_line(options, "initial_rows");
  size_t capacity = given ? strtoull(given, NULL, 10) : 1024;
  if (capacity == 0) {
    kvb_fail(out, "initial_rows must be at least 1");
    return KVB_BAD_OPTION;
  }
  kvb_store *store = calloc(1, sizeof *store);
  if (!store) return kvb_fail(out, "out of memory");
  char text[8192];
  snprintf(text, sizeof text, "%s/log", directory);
  pthread_mutex_init(&store->lock, NULL);
  store->sync = strncmp(kvb_find_line(options, "durability"), "fsync\n", 6) == 0;
  store->capacity = capacity;
  store->log = open(text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (store->log < 0 || !(store->rows = calloc(capacity, sizeof(row))) || replay(store) != 0) {
    int cause = errno;
    kvb_close(store, out);
    return kvb_fail(out, strerror(cause));
  }
  *opened = store;
  return kvb_append(out, text, snprintf(text, sizeof text, "initial_rows=%zu\n", capacity));
}

int32_t kvb_close(kvb_store *store, kvb_buffer *out) {
  int32_t status = close(store->log) == 0 ? KVB_OK : kvb_fail(out, strerror(errno));
  for (size_t i = 0; i < store->count; i++) free((void *)store->rows[i].key.data);
  pthread_mutex_destroy(&store->lock);
  free(store->rows);
  free(store);
  return status;
}

/* Logs and applies packed writes, while the caller holds the lock. */
static int32_t commit(kvb_store *store, const kvb_slice *writes, kvb_buffer *out) {
  struct iovec parts[] = {{(void *)&writes->length, sizeof writes->length},
                          {(void *)writes->data, writes->length}};
  ssize_t size = sizeof writes->length + writes->length;
  int32_t status = KVB_OK;
  errno = ENOSPC; /* A short write sets none. */
  if (pwritev(store->log, parts, 2, store->log_length) == size &&
      (!store->sync || fdatasync(store->log) == 0) && apply(store, *writes) == 0) {
    store->log_length += size;
  } else {
    status = kvb_fail(out, strerror(errno));
    if (ftruncate(store->log, store->log_length) != 0) kvb_fail(out, "the log is damaged");
  }
  return status;
}

int32_t kvb_write(kvb_store *store, const kvb_slice *writes, kvb_buffer *out) {
  if (kvb_check_kinds(*writes, KVB_DELETE, out)) return KVB_ERROR;
  pthread_mutex_lock(&store->lock);
  int32_t status = commit(store, writes, out);
  pthread_mutex_unlock(&store->lock);
  return status;
}

/* A packed write is its kind and a packed row. */
static int32_t pack(kvb_buffer *batch, uint8_t kind, kvb_slice key, kvb_slice value) {
  return kvb_append(batch, &kind, 1) ? KVB_ERROR : kvb_append_row(batch, key, value);
}

/* `out` serves as room to pack the write. */
static int32_t write_one(kvb_store *store, uint8_t kind, kvb_slice key, kvb_slice value,
                         kvb_buffer *out) {
  if (pack(out, kind, key, value)) return KVB_ERROR;
  return kvb_write(store, &(kvb_slice){out->data, out->length}, out);
}

int32_t kvb_put(kvb_store *store, const kvb_slice *key, const kvb_slice *value, kvb_buffer *out) {
  return write_one(store, KVB_PUT, *key, *value, out);
}

int32_t kvb_delete(kvb_store *store, const kvb_slice *key, kvb_buffer *out) {
  return write_one(store, KVB_DELETE, *key, (kvb_slice){key->data, 0}, out);
}

int32_t kvb_get(kvb_store *store, const kvb_slice *key, kvb_buffer *out) {
  int32_t status = KVB_ABSENT;
  size_t at;
  pthread_mutex_lock(&store->lock);
  if (find(store, *key, &at)) {
    status = kvb_append(out, store->rows[at].value.data, store->rows[at].value.length);
  }
  pthread_mutex_unlock(&store->lock);
  return status;
}

int32_t kvb_cursor_open(kvb_store *store, kvb_cursor **cursor, kvb_buffer *out) {
  *cursor = calloc(1, sizeof **cursor);
  if (!*cursor) return kvb_fail(out, "out of memory");
  (*cursor)->store = store;
  return KVB_OK;
}

int32_t kvb_cursor_read(kvb_cursor *cursor, const kvb_slice *from, int32_t limit, kvb_buffer *out) {
  kvb_store *store = cursor->store;
  int32_t rows = 0, failed = 0;
  size_t at;
  pthread_mutex_lock(&store->lock);
  if (from) {
    find(store, *from, &at);
  } else if (find(store, (kvb_slice){cursor->last.data, cursor->last.length}, &at)) {
    at++;
  }
  for (; !failed && at < store->count && rows < limit && out->length < KVB_PAGE_BYTES; at++) {
    failed = kvb_append_row(out, store->rows[at].key, store->rows[at].value);
    rows++;
  }
  if (!failed && rows > 0) {
    kvb_slice last = store->rows[at - 1].key;
    cursor->last.length = 0;
    failed = kvb_append(&cursor->last, last.data, last.length);
  }
  pthread_mutex_unlock(&store->lock);
  return failed ? kvb_fail(out, "out of memory") : rows;
}

void kvb_cursor_close(kvb_cursor *cursor) {
  free(cursor->last.data);
  free(cursor);
}
