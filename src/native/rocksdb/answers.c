/* Multi-get, and the way of its values into a Java array. */
#include "answers.h"

#include <stdlib.h>

#include "packed.h"

/* Before each key and each answer. */
enum { LENGTH_BYTES = 4 };

/* Returns 0 if there is no memory. */
JNIEXPORT jlong GLUE(openAnswers)(JNIEnv *env, jclass type) {
  (void)env, (void)type;
  return (intptr_t)calloc(1, sizeof(struct answers));
}

JNIEXPORT void GLUE(closeAnswers)(JNIEnv *env, jclass type, jlong handle) {
  (void)env, (void)type;
  struct answers *answers = address(handle);
  free(answers->keys);
  free(answers->bytes);
  free(answers);
}

bool answers_prepare(struct answers *answers, size_t count, JNIEnv *env, jbyteArray array, jint at,
                     jint size) {
  if (count > answers->capacity) {
    /* One block holds the four arrays, whose elements are all of a pointer's size. */
    free(answers->keys);
    answers->keys = malloc(4 * count * sizeof(void *));
    answers->capacity = answers->keys ? count : 0;
  }
  if ((size_t)size > answers->room) {
    free(answers->bytes);
    answers->bytes = malloc((size_t)size);
    answers->room = answers->bytes ? (size_t)size : 0;
  }
  if (!answers->keys || !answers->bytes) {
    answers->problem = "out of memory";
    return false;
  }
  answers->key_sizes = (size_t *)(answers->keys + count);
  answers->values = (void **)(answers->key_sizes + count);
  answers->errors = (char **)(answers->values + count);
  (*env)->GetByteArrayRegion(env, array, at, size, (jbyte *)answers->bytes);
  return !(*env)->ExceptionCheck(env);
}

jlong answers_size(const struct answers *answers) {
  size_t total = answers->count * LENGTH_BYTES;
  for (size_t i = 0; i < answers->count; i++) {
    size_t size = 0;
    if (answers->values[i]) rocksdb.pinnableslice_value(answers->values[i], &size);
    total += size;
  }
  return (jlong)total;
}

static bool split_keys(struct answers *answers, size_t count, size_t size) {
  const char *at = answers->bytes, *end = at + size;
  for (size_t i = 0; i < count; i++) {
    if (end - at < LENGTH_BYTES) return false;
    answers->key_sizes[i] = packed_length((const uint8_t *)at);
    answers->keys[i] = at += LENGTH_BYTES;
    if (answers->key_sizes[i] > (size_t)(end - at)) return false;
    at += answers->key_sizes[i];
  }
  return true;
}

/* Looks up packed keys with one batched MultiGet, and returns the size of the answers. */
JNIEXPORT jlong GLUE(multiGet)(JNIEnv *env, jclass type, jlong db_handle, jlong family_handle,
                               jlong options, jlong handle, jbyteArray keys, jint size,
                               jint count) {
  (void)type;
  struct answers *answers = address(handle);
  if (!answers_prepare(answers, (size_t)count, env, keys, 0, size)) return 0;
  if (!split_keys(answers, (size_t)count, (size_t)size)) {
    answers->problem = "another thread changed the keys meanwhile";
    return 0;
  }
  void *db = address(db_handle), *family = address(family_handle);
  answers->count = (size_t)count;
  rocksdb.batched_multi_get_cf(&db, address(options), &family, answers->count, answers->keys,
                               answers->key_sizes, answers->values, answers->errors, false);
  return answers_size(answers);
}

static void pack(const struct answers *answers, uint8_t *out) {
  for (size_t i = 0; i < answers->count; i++) {
    size_t size = 0;
    const char *value =
        answers->values[i] ? rocksdb.pinnableslice_value(answers->values[i], &size) : NULL;
    const uint32_t length = htole32(answers->values[i] ? (uint32_t)size : UINT32_MAX);
    memcpy(out, &length, LENGTH_BYTES);
    if (size) memcpy(out + LENGTH_BYTES, value, size);
    out += LENGTH_BYTES + size;
  }
}

/* Packs the answers into an array that has room for them, unless it is null, and lets them go.
 * Returns the first failure among them. */
JNIEXPORT jbyteArray GLUE(collect)(JNIEnv *env, jclass type, jlong handle, jbyteArray array,
                                   jint at) {
  (void)type;
  struct answers *answers = address(handle);
  uint8_t *start = array ? (*env)->GetPrimitiveArrayCritical(env, array, NULL) : NULL;
  if (start) {
    pack(answers, start + at);
    (*env)->ReleasePrimitiveArrayCritical(env, array, start, 0);
  }
  jbyteArray first = failure(env, start ? answers->problem : "out of memory");
  for (size_t i = 0; i < answers->count; i++) {
    if (answers->values[i]) rocksdb.pinnableslice_destroy(answers->values[i]);
    if (answers->errors[i]) {
      if (!first) first = failure(env, answers->errors[i]);
      rocksdb.free(answers->errors[i]);
    }
  }
  answers->count = 0;
  answers->problem = NULL;
  return first;
}
