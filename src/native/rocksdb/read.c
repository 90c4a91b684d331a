/* Gets and rows. Bytes pass through memory that Java shares, since each JNI call that reaches into
 * an array costs more than the copy, and an array must not be pinned during a disk read. */
#include <stdlib.h>

#include "glue.h"
#include "packed.h"

/* Mirrored in Exchange.java and PagedCursor.java. */
enum { ROOM = 16 << 10 };
enum { NOT_FOUND = -1, FAILED = -2 };
enum { GO_ON = -1, STAY = -2, START = -3 };
enum stop { STOP_END, STOP_LIMIT, STOP_FULL };

/* A call finds its key in `bytes`, and leaves `size` bytes of answer there. */
struct exchange {
  uint64_t size;
  uint8_t bytes[ROOM];
};

/* Returns 0 if there is no memory. */
JNIEXPORT jlong GLUE(openExchange)(JNIEnv *env, jclass type) {
  (void)env, (void)type;
  return (intptr_t)malloc(sizeof(struct exchange));
}

JNIEXPORT jobject GLUE(viewExchange)(JNIEnv *env, jclass type, jlong shared) {
  (void)type;
  return (*env)->NewDirectByteBuffer(env, address(shared), sizeof(struct exchange));
}

JNIEXPORT void GLUE(closeExchange)(JNIEnv *env, jclass type, jlong shared) {
  (void)env, (void)type;
  free(address(shared));
}

/* Returns the value's size, and leaves the value if it fits. After FAILED the answer says why. */
JNIEXPORT jlong GLUE(get)(JNIEnv *env, jclass type, jlong handle, jlong options, jlong shared,
                          jint key_size) {
  (void)env, (void)type;
  struct exchange *exchange = address(shared);
  void *db = address(handle);
  char *error = NULL;
  void *pinned =
      rocksdb.get_pinned(&db, address(options), exchange->bytes, (size_t)key_size, &error);
  if (error) {
    exchange->size = strnlen(error, ROOM);
    memcpy(exchange->bytes, error, exchange->size);
    rocksdb.free(error);
    return FAILED;
  }
  if (!pinned) return NOT_FOUND;
  size_t size;
  const char *value = rocksdb.pinnableslice_value(pinned, &size);
  if (size <= ROOM) memcpy(exchange->bytes, value, size);
  rocksdb.pinnableslice_destroy(pinned);
  return (jlong)size;
}

struct page {
  JNIEnv *env;
  jbyteArray array;
  size_t sent, staged;
  uint8_t *stage;
};

static void send(struct page *page, const void *bytes, size_t size) {
  (*page->env)->SetByteArrayRegion(page->env, page->array, (jsize)page->sent, (jsize)size, bytes);
  page->sent += size;
}

static void add_row(struct page *page, const char *key, size_t key_size, const char *value,
                    size_t value_size) {
  const size_t size = ROW_HEADER + key_size + value_size;
  if (size > ROOM - page->staged && page->staged) {
    send(page, page->stage, page->staged);
    page->staged = 0;
  }
  if (size <= ROOM) {
    packed_row(page->stage + page->staged, key, key_size, value, value_size);
    page->staged += size;
  } else {
    packed_row_header(page->stage, key_size, value_size);
    send(page, page->stage, ROW_HEADER);
    send(page, key, key_size);
    send(page, value, value_size);
  }
}

/* Seeks if `move` is a key's size. Otherwise goes on, stays, or starts at the first row within the
 * iterator's bounds, which is the highest if it reads backwards. Then reads up to `limit` rows that
 * fit the array between `at` and `end`. The last of their bytes are the answer, for Java to copy,
 * and those before are in the array. Returns why it stopped (bits 62 and 63), the rows (from bit
 * 32) and all their bytes. */
JNIEXPORT jlong GLUE(read)(JNIEnv *env, jclass type, jlong handle, jlong shared, jint move,
                           jboolean backwards, jint limit, jbyteArray array, jint at, jint end) {
  (void)type;
  struct exchange *exchange = address(shared);
  void *iterator = address(handle);
  struct page page = {env, array, (size_t)at, 0, exchange->bytes};
  void (*const step)(void *) = backwards ? rocksdb.iter_prev : rocksdb.iter_next;
  if (move == GO_ON) {
    step(&iterator);
  } else if (move == START) {
    (backwards ? rocksdb.iter_seek_to_last : rocksdb.iter_seek_to_first)(&iterator);
  } else if (move != STAY) {
    rocksdb.iter_seek(&iterator, exchange->bytes, (size_t)move);
  }
  enum stop stop = STOP_END;
  uint64_t rows = 0;
  for (; rocksdb.iter_valid(&iterator); step(&iterator)) {
    size_t key_size, value_size;
    const char *key = rocksdb.iter_key(&iterator, &key_size);
    const char *value = rocksdb.iter_value(&iterator, &value_size);
    if (page.sent + page.staged + ROW_HEADER + key_size + value_size > (size_t)end) {
      stop = STOP_FULL;
      break;
    }
    add_row(&page, key, key_size, value, value_size);
    if (++rows == (uint64_t)limit) {
      stop = STOP_LIMIT;
      break;
    }
  }
  exchange->size = page.staged;
  return (jlong)((uint64_t)stop << 62 | rows << 32 | (page.sent + page.staged - (size_t)at));
}
