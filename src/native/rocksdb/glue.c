/* Finds RocksDB's functions, and sets what rocksdbjni cannot. */
#include "glue.h"

#include <dlfcn.h>

struct rocksdb_functions rocksdb;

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
