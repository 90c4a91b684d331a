/* Writes a batch in the format that RocksDB keeps it in, which is also that of its log and so does
 * not change. Adding the writes one by one would take a seventh of the time of the whole call. */
#include <stdlib.h>

#include "glue.h"
#include "packed.h"

/* The header is a sequence number, which RocksDB fills in, and the count. */
enum { COUNT_AT = 8, BATCH_HEADER = 12 };
enum { TAG_DELETE, TAG_PUT, TAG_MERGE };

static uint8_t *add_bytes(uint8_t *out, const uint8_t *bytes, size_t size) {
  size_t varint = size;
  for (; varint >= 0x80; varint >>= 7) *out++ = (uint8_t)(varint | 0x80);
  *out++ = (uint8_t)varint;
  memcpy(out, bytes, size);
  return out + size;
}

/* Returns the size of the batch, or 0 if the packed writes are not whole. */
static size_t encode(const uint8_t *at, const uint8_t *end, uint8_t *batch) {
  uint8_t *out = batch + BATCH_HEADER;
  uint32_t count = 0;
  for (struct packed_write write; packed_next(&at, end, &write); count++) {
    *out++ = write.kind == PACKED_PUT      ? TAG_PUT
             : write.kind == PACKED_DELETE ? TAG_DELETE
                                           : TAG_MERGE;
    out = add_bytes(out, write.key, write.key_size);
    if (write.kind != PACKED_DELETE) out = add_bytes(out, write.value, write.value_size);
  }
  count = htole32(count);
  memset(batch, 0, COUNT_AT);
  memcpy(batch + COUNT_AT, &count, sizeof count);
  return at == end ? (size_t)(out - batch) : 0;
}

JNIEXPORT jbyteArray GLUE(write)(JNIEnv *env, jclass type, jlong handle, jlong options,
                                 jbyteArray packed, jint size) {
  (void)type;
  /* A varint outgrows a packed length only from 256 MiB, by a byte, and 8 of those fill an array.
   */
  uint8_t *encoded = malloc(BATCH_HEADER + (size_t)size + 8);
  uint8_t *start = encoded ? (*env)->GetPrimitiveArrayCritical(env, packed, NULL) : NULL;
  if (!start) {
    free(encoded);
    return failure(env, "out of memory");
  }
  const size_t encoded_size = encode(start, start + size, encoded);
  (*env)->ReleasePrimitiveArrayCritical(env, packed, start, JNI_ABORT);
  void *batch = encoded_size ? rocksdb.writebatch_create_from(encoded, encoded_size) : NULL;
  free(encoded);
  if (!batch) return failure(env, "another thread changed it meanwhile");

  void *db = address(handle);
  char *error = NULL;
  rocksdb.write(&db, address(options), batch, &error);
  rocksdb.writebatch_destroy(batch);
  return outcome(env, error);
}
