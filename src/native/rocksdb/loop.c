/* The calibration loop on RocksDB's C API. */
#include "loop.h"

#include "glue.h"

struct run {
  void *db, *family, *iterator;
  void *batch, *write_options, *read_options;
  char *error;
};

static bool put(void *self, const uint8_t *key, const uint8_t *value) {
  rocksdb.writebatch_put(((struct run *)self)->batch, key, LOOP_KEY, value, LOOP_VALUE);
  return true;
}

static bool commit(void *self) {
  struct run *run = self;
  rocksdb.write(&run->db, run->write_options, run->batch, &run->error);
  rocksdb.writebatch_clear(run->batch);
  return !run->error;
}

static bool put_single(void *self, const uint8_t *key, const uint8_t *value) {
  struct run *run = self;
  rocksdb.put(&run->db, run->write_options, key, LOOP_KEY, value, LOOP_VALUE, &run->error);
  return !run->error;
}

static bool take_pinned(void *pinned) {
  if (!pinned) return false;
  size_t size;
  const char *value = rocksdb.pinnableslice_value(pinned, &size);
  const bool fits = loop_consume(value, size);
  rocksdb.pinnableslice_destroy(pinned);
  return fits;
}

static bool get(void *self, const uint8_t *key) {
  struct run *run = self;
  return take_pinned(rocksdb.get_pinned(&run->db, run->read_options, key, LOOP_KEY, &run->error));
}

static bool multi_get(void *self, const uint8_t *packed, size_t count) {
  struct run *run = self;
  const char *keys[LOOP_MULTI_GET_KEYS];
  size_t sizes[LOOP_MULTI_GET_KEYS];
  void *values[LOOP_MULTI_GET_KEYS];
  char *errors[LOOP_MULTI_GET_KEYS];
  for (size_t i = 0; i < LOOP_MULTI_GET_KEYS; i++) {
    keys[i] = (const char *)packed + i * LOOP_KEY;
    sizes[i] = LOOP_KEY;
  }
  rocksdb.batched_multi_get_cf(&run->db, run->read_options, &run->family, count, keys, sizes,
                               values, errors, false);
  bool found = true;
  for (size_t i = 0; i < count; i++) {
    found &= take_pinned(values[i]);
    if (errors[i]) rocksdb.free(errors[i]);
  }
  return found;
}

static bool take(const char *(*part)(void *, size_t *), void *iterator) {
  size_t size;
  const char *bytes = part(iterator, &size);
  return loop_consume(bytes, size);
}

static bool walk(void *iterator, void (*step)(void *), uint64_t count) {
  while (rocksdb.iter_valid(iterator) && take(rocksdb.iter_key, iterator) &&
         take(rocksdb.iter_value, iterator)) {
    if (--count == 0) return true;
    step(iterator);
  }
  return false;
}

static bool rows(void *self, const uint8_t *from, uint64_t count) {
  void *iterator = &((struct run *)self)->iterator;
  rocksdb.iter_seek(iterator, from, LOOP_KEY);
  return walk(iterator, rocksdb.iter_next, count);
}

static bool rows_backwards(void *self, const uint8_t *from, uint64_t count) {
  void *iterator = &((struct run *)self)->iterator;
  rocksdb.iter_seek_for_prev(iterator, from, LOOP_KEY);
  return walk(iterator, rocksdb.iter_prev, count);
}

JNIEXPORT jboolean GLUE(loop)(JNIEnv *env, jclass type, jlong db, jlong family, jlong iterator,
                              jlong batch, jlong write_options, jint work, jlong first, jlong count,
                              jlong keys) {
  (void)env, (void)type;
  static const struct loop_engine engine = {.put = put,
                                            .commit = commit,
                                            .get = get,
                                            .rows = rows,
                                            .put_single = put_single,
                                            .multi_get = multi_get,
                                            .rows_backwards = rows_backwards};
  struct run run = {.db = address(db),
                    .family = address(family),
                    .iterator = address(iterator),
                    .batch = address(batch),
                    .write_options = address(write_options),
                    .read_options = rocksdb.readoptions_create()};
  const bool done = loop_run(&engine, &run, work, (uint64_t)first, (uint64_t)count, (uint64_t)keys);
  rocksdb.readoptions_destroy(run.read_options);
  rocksdb.free(run.error);
  return done;
}
