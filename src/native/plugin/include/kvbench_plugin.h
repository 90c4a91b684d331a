/*
 * The kvbench plugin interface, version 1. Licence: Apache-2.0.
 *
 * A shared library that defines the required functions below is an engine:
 *
 *   kvbench engines --check plugin --set plugin.library=./libmine.so
 *   kvbench -e mine=plugin,rocksdb --set mine.library=./libmine.so
 *
 * What kvbench promises
 *   - Keys have at least one byte, and keys and values keep the limits that you declare.
 *   - A store is called from many threads at once. A cursor or a snapshot is called from one thread
 *     at a time, though not always the same one, and stays open while other calls write.
 *   - Cursors are closed before their snapshot, and all else before its store. Nothing is called
 *     during or after kvb_close.
 *   - Only one store at a time is open in a directory.
 *
 * What a plugin promises
 *   - Keys sort as unsigned bytes. A value may be empty, which is not the same as absent.
 *   - Every call sees all writes that returned before it began.
 *   - It keeps no pointer to an argument, and lets no exception or panic out of a call.
 *
 * A function returns KVB_OK unless it says otherwise. On failure it returns KVB_ERROR, with a
 * UTF-8 message as the whole content of `out`.
 *
 * "Lines" are UTF-8 text in which each line is NAME=VALUE and ends with '\n'. Lines that kvbench
 * passes in are followed by a zero byte.
 *
 * A change that would break a compiled plugin gets a new version number. Within a version,
 * optional functions, lines and capabilities may be added, so skip the lines that you do not know.
 */
#ifndef KVBENCH_PLUGIN_H
#define KVBENCH_PLUGIN_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

#define KVB_INTERFACE_VERSION 1
#define KVB_EXPORT __attribute__((visibility("default")))

enum { KVB_OK = 0, KVB_ABSENT = 1, KVB_ERROR = -1, KVB_BAD_OPTION = -2, KVB_CONFLICT = -3 };

/* You define these, the last two only if you have them. */
typedef struct kvb_store kvb_store;
typedef struct kvb_cursor kvb_cursor;
typedef struct kvb_snapshot kvb_snapshot;
typedef struct kvb_transaction kvb_transaction;

/* Bytes that are valid until the call returns. `data` is never NULL. */
typedef struct {
  const uint8_t *data;
  size_t length;
} kvb_slice;

/* The keys at or after `from` and before `to`. An empty bound is open; otherwise from < to. */
typedef struct {
  kvb_slice from, to;
} kvb_range;

/*
 * Where a call leaves its answer. The memory is the plugin's: kvbench starts with all fields zero,
 * sets `length` to 0 before each call, reads the answer, and in the end calls kvb_buffer_free.
 */
typedef struct {
  uint8_t *data;
  size_t length;
  size_t capacity;
} kvb_buffer;

/*
 * Batches and rows cross in bulk. Lengths are 32-bit little-endian, and nothing is aligned.
 *
 *   write: kind (1 byte), key length, value length, key, value
 *   row:   key length, value length, key, value
 *   item:  length, bytes. The answer for an absent key has the length 0xffffffff and no bytes.
 */
enum { KVB_PUT = 0, KVB_DELETE = 1, KVB_MERGE = 2 };
enum { KVB_PAGE_BYTES = 65536 };

/* ---- Required ---- */

/* Returns KVB_INTERFACE_VERSION. */
KVB_EXPORT uint32_t kvb_interface_version(void);

/* Frees the memory of a buffer, which may have none. */
KVB_EXPORT void kvb_buffer_free(kvb_buffer *buffer);

/*
 * Describes the engine, and what it would make of the common settings in the lines `asked`:
 *
 *   durability          buffered, process or fsync
 *   compression         none, lz4, zstd or snappy
 *   memtable-size       bytes
 *   block-cache-size    bytes
 *   background-threads  a count
 *   bloom-filters       true or false
 *   bloom-fpr           a rate, such as 0.01
 *   value-separation    bytes, or off
 *
 * It answers with these lines, of which the first three are required:
 *
 *   name=mine
 *   version=1.2.3
 *   durabilities=buffered,process   What a write can be made to survive: a clean close (buffered),
 *                                   kill -9 (process), power loss (fsync).
 *   capabilities=flush,compact      Any of native-merge, flush, compact and statistics, each with
 *                                   its function below, and snapshot-cursor: a cursor sees no
 *                                   write made after it was opened, however often it seeks. Add
 *                                   skips-unchanged-puts if a put of the value that a key has
 *                                   already writes nothing, and in-memory if a close keeps nothing.
 *   ability.multi-get=native        One of the abilities below. It is native if the engine's own
 *                                   call does the work, emulated if your functions do it with other
 *                                   calls, or unsupported. Without its line kvbench emulates it
 *                                   where it can, and calls none of its functions.
 *   note.multi-get=mine has no ...  How it is emulated or why it is unsupported, as a clause that
 *                                   starts with your name. It stands beside the figures.
 *   max-key-bytes=511               1 MiB if not given.
 *   max-value-bytes=1000000         1 GiB if not given, and at most.
 *   setting.compression=zstd        The value that a common setting, durability aside, would get.
 *                                   Without its line the setting counts as not honoured.
 *   note.compression=it has no LZ4  Why a setting differs, or what a comparison should mention.
 *   option.page_size=size           One of your own options, and its kind: size, count, flag or
 *                                   text. Sizes and counts arrive as digits, flags as true or false.
 */
KVB_EXPORT int32_t kvb_describe(const char *asked, kvb_buffer *out);

/*
 * Opens or creates a store in a directory that exists. Leave the file KVBENCH in it alone.
 *
 * `options` has a line for a durability class that you declared, for each `setting.` of your
 * description, and for each of your own options that the user gave. Answer with a line for each
 * own option in force, and for each common setting that one of them overrode. Return
 * KVB_BAD_OPTION, with a message, if a value will not do.
 */
KVB_EXPORT int32_t kvb_open(const char *directory, const char *options, kvb_store **store,
                            kvb_buffer *out);

/* Closes a store, losing no write. The store is gone even if this fails. */
KVB_EXPORT int32_t kvb_close(kvb_store *store, kvb_buffer *out);

KVB_EXPORT int32_t kvb_put(kvb_store *store, const kvb_slice *key, const kvb_slice *value,
                           kvb_buffer *out);

/* Copies a key's value to `out`, or returns KVB_ABSENT. */
KVB_EXPORT int32_t kvb_get(kvb_store *store, const kvb_slice *key, kvb_buffer *out);

/* Removes a key, present or not. */
KVB_EXPORT int32_t kvb_delete(kvb_store *store, const kvb_slice *key, kvb_buffer *out);

/*
 * Applies one or more packed writes, in order and atomically. KVB_MERGE needs native-merge. A kind
 * that you do not know is an error, and then none of the writes may be applied.
 */
KVB_EXPORT int32_t kvb_write(kvb_store *store, const kvb_slice *writes, kvb_buffer *out);

KVB_EXPORT int32_t kvb_cursor_open(kvb_store *store, kvb_cursor **cursor, kvb_buffer *out);

/*
 * Packs rows into `out` and returns their number. It starts at the first key at or after `from`,
 * which may be empty or lie behind the cursor; if `from` is NULL, after the last row returned.
 * It stops at `limit` rows (1 or more), at the end of the keys, or once `out` holds KVB_PAGE_BYTES,
 * and for no other reason. The first call has a `from`, and so has the one after the end or an error.
 */
KVB_EXPORT int32_t kvb_cursor_read(kvb_cursor *cursor, const kvb_slice *from, int32_t limit,
                                   kvb_buffer *out);

KVB_EXPORT void kvb_cursor_close(kvb_cursor *cursor);

/* ---- Optional ---- */

/*
 * native-merge: appends to a key's value atomically; an absent key counts as empty. Without it
 * kvbench does a get and a put under a lock.
 */
KVB_EXPORT int32_t kvb_merge(kvb_store *store, const kvb_slice *key, const kvb_slice *operand,
                             kvb_buffer *out);

/* flush: writes what is in memory to the engine's files, and returns when that is done. */
KVB_EXPORT int32_t kvb_flush(kvb_store *store, kvb_buffer *out);

/* compact: flushes, then compacts the whole key range. */
KVB_EXPORT int32_t kvb_compact(kvb_store *store, kvb_buffer *out);

/*
 * Flushes, then waits until no background work is running or due. It needs no capability. Without
 * it kvbench only flushes, and an engine that defers work would look faster than it is. It may
 * answer with the line idle-micros=N, the time that it spent waiting while no work ran. That time
 * is not charged to the engine.
 */
KVB_EXPORT int32_t kvb_settle(kvb_store *store, kvb_buffer *out);

/*
 * statistics: answers with lines of whole numbers, counted since open. Reports know stallMicros,
 * flushBytes, compactions, compactionReadBytes, compactionWriteBytes, cacheHits, cacheMisses and
 * liveBytes; other names are recorded as they are.
 */
KVB_EXPORT int32_t kvb_statistics(kvb_store *store, kvb_buffer *out);

/* ---- Optional abilities, each declared by its line ability.NAME ---- */

/*
 * multi-get: `keys` holds one or more packed items, in any order and perhaps repeated. Packs an
 * item into `out` for each, in that order and however large, and returns their number.
 */
KVB_EXPORT int32_t kvb_multi_get(kvb_store *store, const kvb_slice *keys, kvb_buffer *out);

/*
 * bounded-cursor: as kvb_cursor_read, but it starts anew on `range` and ends where that does. If
 * `range` is NULL it goes on in the same range and direction. One cursor is read either with this
 * function or with kvb_cursor_read.
 *
 * reverse-cursor: the same, and `backwards` may be 1. It then starts at the range's highest key.
 */
KVB_EXPORT int32_t kvb_cursor_read_range(kvb_cursor *cursor, const kvb_range *range,
                                         int32_t backwards, int32_t limit, kvb_buffer *out);

/* delete-range: removes the keys of a range atomically. */
KVB_EXPORT int32_t kvb_delete_range(kvb_store *store, const kvb_range *range, kvb_buffer *out);

/*
 * snapshot: the store as it is now, however it is written later. The reads are those of a store.
 * kvb_snapshot_multi_get is needed only together with multi-get.
 */
KVB_EXPORT int32_t kvb_snapshot_open(kvb_store *store, kvb_snapshot **snapshot, kvb_buffer *out);
KVB_EXPORT int32_t kvb_snapshot_get(kvb_snapshot *snapshot, const kvb_slice *key, kvb_buffer *out);
KVB_EXPORT int32_t kvb_snapshot_multi_get(kvb_snapshot *snapshot, const kvb_slice *keys,
                                          kvb_buffer *out);
KVB_EXPORT int32_t kvb_snapshot_cursor_open(kvb_snapshot *snapshot, kvb_cursor **cursor,
                                            kvb_buffer *out);
KVB_EXPORT void kvb_snapshot_close(kvb_snapshot *snapshot);

/*
 * transaction: its gets see one state of the store and its own writes. It commits only if no key
 * that it read, present or absent, has since been changed by any kind of write. A commit is atomic
 * and as durable as a put.
 *
 * All its calls come from the thread that began it. That thread may read the store meanwhile, but
 * does not write to it. Get, put, delete and commit may return KVB_CONFLICT, and kvbench then runs
 * the whole transaction again. One commit or one rollback frees it, whatever the commit returns.
 */
KVB_EXPORT int32_t kvb_transaction_begin(kvb_store *store, kvb_transaction **transaction,
                                         kvb_buffer *out);
KVB_EXPORT int32_t kvb_transaction_get(kvb_transaction *transaction, const kvb_slice *key,
                                       kvb_buffer *out);
KVB_EXPORT int32_t kvb_transaction_put(kvb_transaction *transaction, const kvb_slice *key,
                                       const kvb_slice *value, kvb_buffer *out);
KVB_EXPORT int32_t kvb_transaction_delete(kvb_transaction *transaction, const kvb_slice *key,
                                          kvb_buffer *out);
KVB_EXPORT int32_t kvb_transaction_commit(kvb_transaction *transaction, kvb_buffer *out);
KVB_EXPORT void kvb_transaction_rollback(kvb_transaction *transaction);

/*
 * backup: creates `directory`, whose parent exists, and writes a store into it with the rows of one
 * moment during the call. Other threads go on writing. The copy must open after it has been moved
 * and this store has been deleted; hard links are fine. kvbench syncs its files.
 */
KVB_EXPORT int32_t kvb_backup(kvb_store *store, const char *directory, kvb_buffer *out);

/* ---- Conveniences for plugins in C; nothing here is part of the binary interface ---- */

/* Replaces the content of `out` with a message, and returns KVB_ERROR. */
static inline int32_t kvb_fail(kvb_buffer *out, const char *message);

/* Appends to a buffer with realloc, so that kvb_buffer_free is free(buffer->data). */
static inline int32_t kvb_append(kvb_buffer *out, const void *data, size_t length) {
  if (length == 0) return KVB_OK;
  if (length > out->capacity - out->length) {
    size_t capacity = out->length + length + out->capacity;
    uint8_t *grown = (uint8_t *)realloc(out->data, capacity);
    if (!grown) {
      out->length = 0;
      return KVB_ERROR;
    }
    out->data = grown;
    out->capacity = capacity;
  }
  memcpy(out->data + out->length, data, length);
  out->length += length;
  return KVB_OK;
}

static inline int32_t kvb_fail(kvb_buffer *out, const char *message) {
  out->length = 0;
  kvb_append(out, message, strlen(message));
  return KVB_ERROR;
}

static inline int32_t kvb_append_length(kvb_buffer *out, size_t n) {
  uint8_t bytes[4] = {(uint8_t)n, (uint8_t)(n >> 8), (uint8_t)(n >> 16), (uint8_t)(n >> 24)};
  return kvb_append(out, bytes, sizeof bytes);
}

static inline size_t kvb_read_length(const uint8_t *at) {
  return at[0] | (size_t)at[1] << 8 | (size_t)at[2] << 16 | (size_t)at[3] << 24;
}

/* Appends a packed row. */
static inline int32_t kvb_append_row(kvb_buffer *out, kvb_slice key, kvb_slice value) {
  int failed = kvb_append_length(out, key.length) || kvb_append_length(out, value.length) ||
               kvb_append(out, key.data, key.length) || kvb_append(out, value.data, value.length);
  return failed ? KVB_ERROR : KVB_OK;
}

/* Takes the first write off `writes`, which must not be empty, and returns its kind. */
static inline int kvb_take_write(kvb_slice *writes, kvb_slice *key, kvb_slice *value) {
  int kind = writes->data[0];
  key->data = writes->data + 9;
  key->length = kvb_read_length(writes->data + 1);
  value->data = key->data + key->length;
  value->length = kvb_read_length(writes->data + 5);
  writes->data = value->data + value->length;
  writes->length -= 9 + key->length + value->length;
  return kind;
}

/* Fails unless each of the writes has a kind up to `last_kind`: KVB_DELETE or KVB_MERGE. */
static inline int32_t kvb_check_kinds(kvb_slice writes, int last_kind, kvb_buffer *out) {
  kvb_slice key, value;
  while (writes.length > 0) {
    if (writes.data[0] > last_kind) return kvb_fail(out, "unknown kind of write in a batch");
    kvb_take_write(&writes, &key, &value);
  }
  return KVB_OK;
}

/* Takes the first item off `items`, which must not be empty. */
static inline kvb_slice kvb_take_item(kvb_slice *items) {
  kvb_slice item = {items->data + 4, kvb_read_length(items->data)};
  items->data = item.data + item.length;
  items->length -= 4 + item.length;
  return item;
}

/* Appends a multi-get's answer. `value` is NULL for an absent key. */
static inline int32_t kvb_append_item(kvb_buffer *out, const kvb_slice *value) {
  if (!value) return kvb_append_length(out, UINT32_MAX);
  if (kvb_append_length(out, value->length)) return KVB_ERROR;
  return kvb_append(out, value->data, value->length);
}

/* Returns the value of a line, which runs to the next '\n', or NULL if there is no such line. */
static inline const char *kvb_find_line(const char *lines, const char *name) {
  size_t length = strlen(name);
  for (; *lines; lines = strchr(lines, '\n') + 1) {
    if (strncmp(lines, name, length) == 0 && lines[length] == '=') return lines + length + 1;
  }
  return NULL;
}

#ifdef __cplusplus
}
#endif

#endif
