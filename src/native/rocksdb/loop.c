/* The calibration loop on RocksDB's C API. */
#include "loop.h"

#include "glue.h"

struct run {
  void *db, *iterator;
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

static bool get(void *self, const uint8_t *key) {
  struct run *run = self;
  void *pinned = rocksdb.get_pinned(&run->db, run->read_options, key, LOOP_KEY, &run->error);
  if (!pinned) return false;
  size_t size;
  const char *value = rocksdb.pinnableslice_value(pinned, &size);
  const bool fits = loop_consume(value, size);
  rocksdb.pinnableslice_destroy(pinned);
  return fits;
}

static bool take(const char *(*part)(void *, size_t *), void *iterator) {
  size_t size;
  const char *bytes = part(iterator, &size);
  return loop_consume(bytes, size);
}

static bool rows(void *self, const uint8_t *from, uint64_t count) {
  void *iterator = &((struct run *)self)->iterator;
  rocksdb.iter_seek(iterator, from, LOOP_KEY);
  while (rocksdb.iter_valid(iterator) && take(rocksdb.iter_key, iterator) &&
         take(rocksdb.iter_value, iterator)) {
    if (--count == 0) return true;
    rocksdb.iter_next(iterator);
  }
  return false;
}

JNIEXPORT jboolean GLUE(loop)(JNIEnv *env, jclass type, jlong db, jlong iterator, jlong batch,
                              jlong write_options, jint work, jlong first, jlong count,
                              jlong keys) {
  (void)env, (void)type;
  static const struct loop_engine engine = {
      .put = put, .commit = commit, .get = get, .rows = rows, .put_single = put_single};
  struct run run = {address(db),
                    address(iterator),
                    address(batch),
                    address(write_options),
                    rocksdb.readoptions_create(),
                    NULL};
  const bool done = loop_run(&engine, &run, work, (uint64_t)first, (uint64_t)count, (uint64_t)keys);
  rocksdb.readoptions_destroy(run.read_options);
  rocksdb.free(run.error);
  return done;
}
