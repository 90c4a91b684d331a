/* An OptimisticTransactionDB with serial validation, and its transactions. */
#include <stdlib.h>

#include "answers.h"

/* Mirrored in GluedAttempt.java. */
enum { NO_VALUE = -1 };

/* Leaves the layer and rocksdbjni's handle for the database under it in `handles`. */
JNIEXPORT jbyteArray GLUE(openSerial)(JNIEnv *env, jclass type, jlong options, jbyteArray path,
                                      jlongArray handles) {
  (void)type;
  enum { VALIDATE_SERIAL };
  jbyte *name = (*env)->GetByteArrayElements(env, path, NULL);
  if (!name) return NULL;
  void *layer_options = rocksdb.optimistictransactiondb_options_create();
  rocksdb.optimistictransactiondb_options_set_validate_policy(layer_options, VALIDATE_SERIAL);
  char *error = NULL;
  void *layer = rocksdb.optimistictransactiondb_open_with_otxn_db_options(
      address(options), layer_options, (const char *)name, &error);
  rocksdb.optimistictransactiondb_options_destroy(layer_options);
  (*env)->ReleaseByteArrayElements(env, path, name, JNI_ABORT);
  if (layer) {
    void **plain = rocksdb.optimistictransactiondb_get_base_db(layer);
    const jlong opened[] = {(intptr_t)layer, (intptr_t)*plain};
    rocksdb.optimistictransactiondb_close_base_db(plain);
    (*env)->SetLongArrayRegion(env, handles, 0, 2, opened);
  }
  return outcome(env, error);
}

JNIEXPORT void GLUE(closeSerial)(JNIEnv *env, jclass type, jlong layer) {
  (void)env, (void)type;
  rocksdb.optimistictransactiondb_close(address(layer));
}

struct attempt {
  void *layer, *write_options;
  void *options, *read_options, *transaction;
};

/* Beginning anew drops the writes, and also the snapshot, which a commit or a rollback keeps. */
static void restart(struct attempt *attempt, bool with_snapshot) {
  rocksdb.optimistictransaction_options_set_set_snapshot(attempt->options, with_snapshot);
  attempt->transaction = rocksdb.optimistictransaction_begin(
      attempt->layer, attempt->write_options, attempt->options, attempt->transaction);
}

/* Returns 0 if there is no memory. */
JNIEXPORT jlong GLUE(openAttempt)(JNIEnv *env, jclass type, jlong layer, jlong write_options) {
  (void)env, (void)type;
  struct attempt *attempt = malloc(sizeof *attempt);
  if (attempt) {
    *attempt = (struct attempt){address(layer), address(write_options),
                                rocksdb.optimistictransaction_options_create(),
                                rocksdb.readoptions_create(), NULL};
    restart(attempt, false);
  }
  return (intptr_t)attempt;
}

JNIEXPORT void GLUE(closeAttempt)(JNIEnv *env, jclass type, jlong handle) {
  (void)env, (void)type;
  struct attempt *attempt = address(handle);
  rocksdb.transaction_destroy(attempt->transaction);
  rocksdb.readoptions_destroy(attempt->read_options);
  rocksdb.optimistictransaction_options_destroy(attempt->options);
  free(attempt);
}

JNIEXPORT void GLUE(begin)(JNIEnv *env, jclass type, jlong handle) {
  (void)env, (void)type;
  struct attempt *attempt = address(handle);
  restart(attempt, true);
  void *snapshot = rocksdb.transaction_get_snapshot(attempt->transaction);
  rocksdb.readoptions_set_snapshot(attempt->read_options, snapshot);
  rocksdb.free(snapshot);
}

/* Looks up one key for `collect`, and returns the size of the answer. */
JNIEXPORT jlong GLUE(getForUpdate)(JNIEnv *env, jclass type, jlong handle, jlong shared,
                                   jbyteArray key, jint at, jint size) {
  (void)type;
  struct attempt *attempt = address(handle);
  struct answers *answers = address(shared);
  if (!answers_prepare(answers, 1, env, key, at, size)) return 0;
  answers->count = 1;
  answers->errors[0] = NULL;
  answers->values[0] =
      rocksdb.transaction_get_pinned_for_update(attempt->transaction, attempt->read_options,
                                                answers->bytes, (size_t)size, 1, answers->errors);
  return answers_size(answers);
}

/* Adds a put, or with NO_VALUE a delete. That only copies, so the arrays may be pinned. */
JNIEXPORT jbyteArray GLUE(stage)(JNIEnv *env, jclass type, jlong handle, jbyteArray key_array,
                                 jint key_at, jint key_size, jbyteArray value_array, jint value_at,
                                 jint value_size) {
  (void)type;
  void *transaction = ((struct attempt *)address(handle))->transaction;
  char *error = NULL;
  char *key = (*env)->GetPrimitiveArrayCritical(env, key_array, NULL);
  char *value = key ? (*env)->GetPrimitiveArrayCritical(env, value_array, NULL) : NULL;
  if (value) {
    if (value_size == NO_VALUE) {
      rocksdb.transaction_delete(transaction, key + key_at, (size_t)key_size, &error);
    } else {
      rocksdb.transaction_put(transaction, key + key_at, (size_t)key_size, value + value_at,
                              (size_t)value_size, &error);
    }
    (*env)->ReleasePrimitiveArrayCritical(env, value_array, value, JNI_ABORT);
  }
  if (key) (*env)->ReleasePrimitiveArrayCritical(env, key_array, key, JNI_ABORT);
  return value ? outcome(env, error) : failure(env, "out of memory");
}

JNIEXPORT jbyteArray GLUE(commit)(JNIEnv *env, jclass type, jlong handle) {
  (void)type;
  struct attempt *attempt = address(handle);
  char *error = NULL;
  rocksdb.transaction_commit(attempt->transaction, &error);
  restart(attempt, false);
  return outcome(env, error);
}

JNIEXPORT void GLUE(rollback)(JNIEnv *env, jclass type, jlong handle) {
  (void)env, (void)type;
  restart(address(handle), false);
}
