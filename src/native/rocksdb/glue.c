#include "glue.h"

#include <dlfcn.h>
#include <stdlib.h>

#include "packed.h"

struct rocksdb_functions rocksdb;

/* Mirrored in PagedCursor.java. */
enum stop { STOP_END, STOP_LIMIT, STOP_FULL };
enum { GO_ON = -1 };

/* Rows gather here on their way to the Java array, which must not be pinned during a disk read. */
enum { STAGE = 16 << 10 };

static void out_of_memory(JNIEnv *env) {
  jclass error = (*env)->FindClass(env, "java/lang/OutOfMemoryError");
  if (error) (*env)->ThrowNew(env, error, "no native memory for a key");
}

/* Finds the C API in a library that is loaded already; any other copy would be another RocksDB. */
JNIEXPORT jboolean GLUE(bind)(JNIEnv *env, jclass type, jbyteArray path) {
  (void)type;
  jbyte *text = (*env)->GetByteArrayElements(env, path, NULL);
  if (!text) return JNI_FALSE;
  void *library = dlopen((const char *)text, RTLD_LAZY | RTLD_NOLOAD);
  (*env)->ReleaseByteArrayElements(env, path, text, JNI_ABORT);
#define FIND(result, name, arguments) &&(rocksdb.name = dlsym(library, "rocksdb_" #name))
  return library ROCKSDB_FUNCTIONS(FIND);
}

/* rocksdbjni offers no level of statistics that reads no clock. */
JNIEXPORT void GLUE(countOnly)(JNIEnv *env, jclass type, jlong options) {
  (void)env, (void)type;
  enum { EXCEPT_HISTOGRAMS_AND_TIMERS = 1 };
  rocksdb.options_set_statistics_level(address(options), EXCEPT_HISTOGRAMS_AND_TIMERS);
}

struct page {
  JNIEnv *env;
  jbyteArray array;
  size_t sent, staged;
  uint8_t stage[STAGE];
};

static void send(struct page *page, const void *bytes, size_t size) {
  (*page->env)->SetByteArrayRegion(page->env, page->array, (jsize)page->sent, (jsize)size, bytes);
  page->sent += size;
}

static void send_staged(struct page *page) {
  if (page->staged) send(page, page->stage, page->staged);
  page->staged = 0;
}

static void add_row(struct page *page, const char *key, size_t key_size, const char *value,
                    size_t value_size) {
  const size_t size = ROW_HEADER + key_size + value_size;
  if (size > STAGE - page->staged) send_staged(page);
  if (size <= STAGE) {
    packed_row(page->stage + page->staged, key, key_size, value, value_size);
    page->staged += size;
  } else {
    packed_row_header(page->stage, key_size, value_size);
    send(page, page->stage, ROW_HEADER);
    send(page, key, key_size);
    send(page, value, value_size);
  }
}

/* Seeks if there is a key, else steps if `key_size` is GO_ON, else stays. Then copies up to `limit`
 * rows into the array between `at` and `end`. Returns why it stopped (bits 62 and 63), the rows
 * (from bit 32) and the bytes. */
JNIEXPORT jlong GLUE(read)(JNIEnv *env, jclass type, jlong handle, jbyteArray key, jint key_at,
                           jint key_size, jint limit, jbyteArray array, jint at, jint end) {
  (void)type;
  void *iterator = address(handle);
  struct page page;
  page.env = env, page.array = array, page.sent = (size_t)at, page.staged = 0;
  if (key) {
    void *target = key_size <= STAGE ? page.stage : malloc((size_t)key_size);
    if (!target) return out_of_memory(env), 0;
    (*env)->GetByteArrayRegion(env, key, key_at, key_size, target);
    rocksdb.iter_seek(&iterator, target, (size_t)key_size);
    if (target != page.stage) free(target);
  } else if (key_size == GO_ON) {
    rocksdb.iter_next(&iterator);
  }
  enum stop stop = STOP_END;
  uint64_t rows = 0;
  for (; rocksdb.iter_valid(&iterator); rocksdb.iter_next(&iterator)) {
    size_t row_key_size, value_size;
    const char *row_key = rocksdb.iter_key(&iterator, &row_key_size);
    const char *value = rocksdb.iter_value(&iterator, &value_size);
    if (page.sent + page.staged + ROW_HEADER + row_key_size + value_size > (size_t)end) {
      stop = STOP_FULL;
      break;
    }
    add_row(&page, row_key, row_key_size, value, value_size);
    if (++rows == (uint64_t)limit) {
      stop = STOP_LIMIT;
      break;
    }
  }
  send_staged(&page);
  return (jlong)((uint64_t)stop << 62 | rows << 32 | (page.sent - (size_t)at));
}
