/* Finds RocksDB's functions, and sets what rocksdbjni cannot. */
#define _GNU_SOURCE
#include "glue.h"

#include <dlfcn.h>
#include <string.h>

struct rocksdb_functions rocksdb;
static bool has_serial_commits;

jbyteArray failure(JNIEnv *env, const char *text) {
  if (!text || (*env)->ExceptionCheck(env)) return NULL;
  const jsize size = (jsize)strlen(text);
  jbyteArray bytes = (*env)->NewByteArray(env, size);
  if (bytes) (*env)->SetByteArrayRegion(env, bytes, 0, size, (const jbyte *)text);
  return bytes;
}

jbyteArray outcome(JNIEnv *env, char *error) {
  jbyteArray bytes = failure(env, error);
  rocksdb.free(error);
  return bytes;
}

/* Finds the C API in the library that made a batch, which starts with the address of its class's
 * functions. A process has a copy of RocksDB for each class loader, and objects must not mix. */
JNIEXPORT jboolean GLUE(bind)(JNIEnv *env, jclass type, jlong batch) {
  (void)env, (void)type;
  Dl_info maker;
  if (!dladdr(*(void **)address(batch), &maker)) return JNI_FALSE;
  void *library = dlopen(maker.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
#define FIND(result, name, arguments) &&(rocksdb.name = dlsym(library, "rocksdb_" #name))
  has_serial_commits = library TRANSACTION_FUNCTIONS(FIND);
  return library ROCKSDB_FUNCTIONS(FIND);
}

JNIEXPORT jboolean GLUE(hasSerialCommits)(JNIEnv *env, jclass type) {
  (void)env, (void)type;
  return has_serial_commits;
}

/* Gives the options tables with a HyperClockCache, then sets their other options from text. */
JNIEXPORT jbyteArray GLUE(useClockCache)(JNIEnv *env, jclass type, jlong options, jlong bytes,
                                         jbyteArray table_options) {
  (void)type;
  enum { AUTOMATIC_ENTRY_SIZE };
  jbyte *text = (*env)->GetByteArrayElements(env, table_options, NULL);
  if (!text) return NULL;
  void *cache = rocksdb.cache_create_hyper_clock((size_t)bytes, AUTOMATIC_ENTRY_SIZE);
  void *table = rocksdb.block_based_options_create();
  rocksdb.block_based_options_set_block_cache(table, cache);
  rocksdb.options_set_block_based_table_factory(address(options), table);
  rocksdb.block_based_options_destroy(table);
  rocksdb.cache_destroy(cache);
  char *error = NULL;
  rocksdb.get_options_from_string(address(options), (const char *)text, address(options), &error);
  (*env)->ReleaseByteArrayElements(env, table_options, text, JNI_ABORT);
  return outcome(env, error);
}

/* rocksdbjni offers no level of statistics that reads no clock. */
JNIEXPORT void GLUE(countOnly)(JNIEnv *env, jclass type, jlong options) {
  (void)env, (void)type;
  enum { EXCEPT_HISTOGRAMS_AND_TIMERS = 1 };
  rocksdb.options_set_statistics_level(address(options), EXCEPT_HISTOGRAMS_AND_TIMERS);
}
