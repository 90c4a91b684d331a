/*
 * sorted_log.c with every optional ability, each in its simplest correct form.
 *
 *   cc -O2 -shared -fPIC -pthread -I ../include -o libsorted_log.so abilities.c
 */
#define ABILITIES                                      \
  "ability.multi-get=native\n"                         \
  "ability.reverse-cursor=native\n"                    \
  "ability.delete-range=emulated\n"                    \
  "note.delete-range=sorted-log deletes key by key\n"  \
  "ability.snapshot=emulated\n"                        \
  "note.snapshot=sorted-log copies all rows for one\n" \
  "ability.transaction=native\n"                       \
  "ability.backup=native\n"
#include "sorted_log.c"

#include <sys/stat.h>

static kvb_slice content(const kvb_buffer *buffer) {
  return (kvb_slice){buffer->data, buffer->length};
}

/* Finds the rows of a range, from *first to before *end, while the caller holds the lock. */
static void locate(const kvb_store *store, const kvb_range *range, size_t *first, size_t *end) {
  find(store, range->from, first);
  *end = store->count;
  if (range->to.length > 0) find(store, range->to, end);
}

int32_t kvb_multi_get(kvb_store *store, const kvb_slice *keys, kvb_buffer *out) {
  int32_t count = 0, failed = 0;
  size_t at;
  pthread_mutex_lock(&store->lock);
  for (kvb_slice rest = *keys; !failed && rest.length > 0; count++) {
    int found = find(store, kvb_take_item(&rest), &at);
    failed = kvb_append_item(out, found ? &store->rows[at].value : NULL);
  }
  pthread_mutex_unlock(&store->lock);
  return failed ? kvb_fail(out, "out of memory") : count;
}

/* Between calls `last` holds two items: the last key read, and the bound that lies ahead. */
int32_t kvb_cursor_read_range(kvb_cursor *cursor, const kvb_range *range, int32_t backwards,
                              int32_t limit, kvb_buffer *out) {
  kvb_store *store = cursor->store;
  kvb_range rest;
  if (range) {
    rest = *range;
  } else {
    kvb_slice kept = content(&cursor->last);
    kvb_slice last = kvb_take_item(&kept), ahead = kvb_take_item(&kept);
    rest = backwards ? (kvb_range){ahead, last} : (kvb_range){last, ahead};
  }
  int32_t rows = 0, failed = 0;
  size_t first, end;
  const row *read = NULL;
  kvb_buffer kept = {0};
  pthread_mutex_lock(&store->lock);
  locate(store, &rest, &first, &end);
  if (!range && !backwards && find(store, rest.from, &first)) first++;
  for (; !failed && first < end && rows < limit && out->length < KVB_PAGE_BYTES; rows++) {
    read = &store->rows[backwards ? --end : first++];
    failed = kvb_append_row(out, read->key, read->value);
  }
  if (!failed && read) {
    failed = kvb_append_item(&kept, &read->key) ||
             kvb_append_item(&kept, backwards ? &rest.from : &rest.to);
  }
  pthread_mutex_unlock(&store->lock);
  free(cursor->last.data);
  cursor->last = kept;
  return failed ? kvb_fail(out, "out of memory") : rows;
}

int32_t kvb_delete_range(kvb_store *store, const kvb_range *range, kvb_buffer *out) {
  int32_t status = KVB_OK;
  size_t first, end;
  pthread_mutex_lock(&store->lock);
  for (locate(store, range, &first, &end); status == KVB_OK && first < end; end--) {
    kvb_slice key = store->rows[end - 1].key;
    status = pack(out, KVB_DELETE, key, (kvb_slice){key.data, 0});
  }
  kvb_slice deletes = content(out);
  if (status == KVB_OK && deletes.length > 0) status = commit(store, &deletes, out);
  pthread_mutex_unlock(&store->lock);
  return status;
}

/* A store without a log, so that the store's own reads serve it. */
struct kvb_snapshot {
  kvb_store copy;
};

int32_t kvb_snapshot_open(kvb_store *store, kvb_snapshot **snapshot, kvb_buffer *out) {
  *snapshot = calloc(1, sizeof **snapshot);
  if (!*snapshot) return kvb_fail(out, "out of memory");
  kvb_store *copy = &(*snapshot)->copy;
  pthread_mutex_init(&copy->lock, NULL);
  copy->capacity = 1;
  int failed = !(copy->rows = calloc(1, sizeof(row)));
  pthread_mutex_lock(&store->lock);
  for (size_t i = 0; !failed && i < store->count; i++) {
    failed = pack(out, KVB_PUT, store->rows[i].key, store->rows[i].value);
  }
  pthread_mutex_unlock(&store->lock);
  if (!failed && apply(copy, content(out)) == 0) return KVB_OK;
  kvb_snapshot_close(*snapshot);
  return kvb_fail(out, "out of memory");
}

int32_t kvb_snapshot_get(kvb_snapshot *snapshot, const kvb_slice *key, kvb_buffer *out) {
  return kvb_get(&snapshot->copy, key, out);
}

int32_t kvb_snapshot_multi_get(kvb_snapshot *snapshot, const kvb_slice *keys, kvb_buffer *out) {
  return kvb_multi_get(&snapshot->copy, keys, out);
}

int32_t kvb_snapshot_cursor_open(kvb_snapshot *snapshot, kvb_cursor **cursor, kvb_buffer *out) {
  return kvb_cursor_open(&snapshot->copy, cursor, out);
}

void kvb_snapshot_close(kvb_snapshot *snapshot) {
  for (size_t i = 0; i < snapshot->copy.count; i++) free((void *)snapshot->copy.rows[i].key.data);
  pthread_mutex_destroy(&snapshot->copy.lock);
  free(snapshot->copy.rows);
  free(snapshot);
}

/* Any write since the beginning counts as a conflict, and each write makes the log longer. */
struct kvb_transaction {
  kvb_store *store;
  off_t log_length;
  kvb_buffer writes;
};

int32_t kvb_transaction_begin(kvb_store *store, kvb_transaction **transaction, kvb_buffer *out) {
  *transaction = malloc(sizeof **transaction);
  if (!*transaction) return kvb_fail(out, "out of memory");
  pthread_mutex_lock(&store->lock);
  **transaction = (kvb_transaction){.store = store, .log_length = store->log_length};
  pthread_mutex_unlock(&store->lock);
  return KVB_OK;
}

int32_t kvb_transaction_get(kvb_transaction *transaction, const kvb_slice *key, kvb_buffer *out) {
  kvb_store *store = transaction->store;
  int32_t status = kvb_get(store, key, out);
  for (kvb_slice rest = content(&transaction->writes), written, value; rest.length > 0;) {
    int kind = kvb_take_write(&rest, &written, &value);
    if (compare(written, *key) != 0) continue;
    out->length = 0;
    status = kind == KVB_DELETE ? KVB_ABSENT : kvb_append(out, value.data, value.length);
  }
  pthread_mutex_lock(&store->lock);
  if (store->log_length != transaction->log_length) status = KVB_CONFLICT;
  pthread_mutex_unlock(&store->lock);
  return status;
}

int32_t kvb_transaction_put(kvb_transaction *transaction, const kvb_slice *key,
                            const kvb_slice *value, kvb_buffer *out) {
  int failed = pack(&transaction->writes, KVB_PUT, *key, *value);
  return failed ? kvb_fail(out, "out of memory") : KVB_OK;
}

int32_t kvb_transaction_delete(kvb_transaction *transaction, const kvb_slice *key,
                               kvb_buffer *out) {
  int failed = pack(&transaction->writes, KVB_DELETE, *key, (kvb_slice){key->data, 0});
  return failed ? kvb_fail(out, "out of memory") : KVB_OK;
}

int32_t kvb_transaction_commit(kvb_transaction *transaction, kvb_buffer *out) {
  kvb_store *store = transaction->store;
  kvb_slice writes = content(&transaction->writes);
  pthread_mutex_lock(&store->lock);
  int32_t status = store->log_length == transaction->log_length ? KVB_OK : KVB_CONFLICT;
  if (status == KVB_OK && writes.length > 0) status = commit(store, &writes, out);
  pthread_mutex_unlock(&store->lock);
  kvb_transaction_rollback(transaction);
  return status;
}

void kvb_transaction_rollback(kvb_transaction *transaction) {
  free(transaction->writes.data);
  free(transaction);
}

/* The log only grows, so its start is copied while others write. */
int32_t kvb_backup(kvb_store *store, const char *directory, kvb_buffer *out) {
  pthread_mutex_lock(&store->lock);
  off_t length = store->log_length;
  pthread_mutex_unlock(&store->lock);
  char bytes[8192];
  snprintf(bytes, sizeof bytes, "%s/log", directory);
  FILE *copy = mkdir(directory, 0777) == 0 ? fopen(bytes, "wb") : NULL;
  if (!copy) return kvb_fail(out, strerror(errno));
  int failed = 0;
  for (off_t at = 0; !failed && at < length; at += sizeof bytes) {
    size_t size = length - at < (off_t)sizeof bytes ? (size_t)(length - at) : sizeof bytes;
    failed = pread(store->log, bytes, size, at) != (ssize_t)size || !fwrite(bytes, size, 1, copy);
  }
  return fclose(copy) != 0 || failed ? kvb_fail(out, strerror(errno)) : KVB_OK;
}
