/* The layouts of dev.kvbench.api.spi.Packed, in which batches and rows cross from and to Java. */
#ifndef KVBENCH_PACKED_H
#define KVBENCH_PACKED_H

#include <endian.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { PACKED_PUT, PACKED_DELETE, PACKED_MERGE };
enum { WRITE_HEADER = 9, ROW_HEADER = 8 };

struct packed_write {
  uint8_t kind;
  const uint8_t *key, *value;
  size_t key_size, value_size;
};

static inline uint32_t packed_length(const uint8_t *at) {
  uint32_t length;
  memcpy(&length, at, sizeof length);
  return le32toh(length);
}

/* Reads the write at *at and moves past it. Returns false at the end. It also returns false, and
 * stays, on a write of an unknown kind or one that overruns the end, as one may if another thread
 * is changing the batch. So a caller must fail unless *at has reached the end. */
static inline bool packed_next(const uint8_t **at, const uint8_t *end, struct packed_write *write) {
  if (end - *at < WRITE_HEADER) return false;
  write->kind = **at;
  if (write->kind > PACKED_MERGE) return false;
  write->key_size = packed_length(*at + 1);
  write->value_size = packed_length(*at + 5);
  write->key = *at + WRITE_HEADER;
  if ((uint64_t)write->key_size + write->value_size > (uint64_t)(end - write->key)) return false;
  write->value = write->key + write->key_size;
  *at = write->value + write->value_size;
  return true;
}

static inline void packed_row_header(uint8_t *at, size_t key_size, size_t value_size) {
  const uint32_t lengths[] = {htole32((uint32_t)key_size), htole32((uint32_t)value_size)};
  memcpy(at, lengths, sizeof lengths);
}

static inline void packed_row(uint8_t *at, const void *key, size_t key_size, const void *value,
                              size_t value_size) {
  packed_row_header(at, key_size, value_size);
  memcpy(at + ROW_HEADER, key, key_size);
  if (value_size) memcpy(at + ROW_HEADER + key_size, value, value_size);
}

#endif
