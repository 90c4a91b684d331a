/* Values that stay pinned in RocksDB between their look-up and Java's call to collect them. */
#ifndef KVBENCH_ROCKSDB_ANSWERS_H
#define KVBENCH_ROCKSDB_ANSWERS_H

#include <stdbool.h>

#include "glue.h"

struct answers {
  size_t count, capacity;
  const char **keys;
  size_t *key_sizes;
  /* Null for a key that is absent or has an error. */
  void **values;
  char **errors;
  /* The keys' bytes, since an array must not be pinned during a disk read. */
  char *bytes;
  size_t room;
  /* A failure of the glue's own. */
  const char *problem;
};

/* Makes room for `count` answers and copies part of an array to `bytes`. If it returns false, the
 * look-up ends with a size of 0 and the collection says why. */
bool answers_prepare(struct answers *answers, size_t count, JNIEnv *env, jbyteArray array, jint at,
                     jint size);

/* Returns the bytes that the answers take once they are packed. */
jlong answers_size(const struct answers *answers);

#endif
