/* The loop against which `kvbench calibrate` measures a binding: what a C program would do, with
 * no clock and no look at the bytes. dev.kvbench.api.internal.NativeLoop describes the work. */
#ifndef KVBENCH_LOOP_H
#define KVBENCH_LOOP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum loop_work {
  LOOP_WRITE,
  LOOP_READ,
  LOOP_SEEK,
  LOOP_RANGE,
  LOOP_SCAN,
  LOOP_MULTI_GET,
  LOOP_REVERSE_RANGE,
  LOOP_MIXED
};
enum { LOOP_KEY = 16, LOOP_VALUE = 100, LOOP_BATCH = 1000, LOOP_RANGE_ROWS = 100 };
enum { LOOP_VALUES = 4096, LOOP_MULTI_GET_KEYS = 256 };

/* Keys have LOOP_KEY bytes and values LOOP_VALUE. Each call returns whether it did all its work. */
struct loop_engine {
  /* Adds to the pending batch, copying the key. */
  bool (*put)(void *self, const uint8_t *key, const uint8_t *value);
  bool (*commit)(void *self);
  /* Passes the value to loop_consume. It sees every commit before it, as the binding's get does. */
  bool (*get)(void *self, const uint8_t *key);
  /* Seeks on a reused cursor and passes each row's key and value to loop_consume. */
  bool (*rows)(void *self, const uint8_t *from, uint64_t count);

  /* The rest may be null. */

  /* The engine's call for one put, where the binding uses that and not a batch of one. */
  bool (*put_single)(void *self, const uint8_t *key, const uint8_t *value);
  /* Gets up to LOOP_MULTI_GET_KEYS keys, which lie end to end in no order and may repeat. */
  bool (*multi_get)(void *self, const uint8_t *keys, size_t count);
  /* As `rows`, but from the last key at or before `from` downwards. */
  bool (*rows_backwards)(void *self, const uint8_t *from, uint64_t count);
};

/* Copies bytes out of the engine, as any caller that keeps them must. */
static inline bool loop_consume(const void *bytes, size_t size) {
  uint8_t copy[LOOP_VALUE];
  if (size > sizeof copy) return false;
  memcpy(copy, bytes, size);
  __asm__ volatile("" : : "r"(copy) : "memory");
  return true;
}

/* Knuth's MMIX generator, of which only the high bits are good. */
static inline uint64_t loop_draw(uint64_t *state, uint64_t bound) {
  *state = *state * 6364136223846793005u + 1442695040888963407u;
  return (uint64_t)(((unsigned __int128)*state * bound) >> 64);
}

static inline const uint8_t *loop_key(uint8_t *key, uint64_t index) {
  memset(key, '0', LOOP_KEY);
  for (uint8_t *digit = key + LOOP_KEY; index; index /= 10) *--digit = (uint8_t)('0' + index % 10);
  return key;
}

/* Each value repeats its random first half, so it compresses to about half. For one thread. */
static inline const uint8_t *loop_value(uint64_t index) {
  static uint8_t values[LOOP_VALUES][LOOP_VALUE];
  static uint64_t state;
  if (!state) {
    for (int i = 0; i < LOOP_VALUES; i++) {
      for (int at = 0; at < LOOP_VALUE / 2; at++) {
        values[i][at] = values[i][at + LOOP_VALUE / 2] = (uint8_t)loop_draw(&state, 256);
      }
    }
  }
  return values[index % LOOP_VALUES];
}

static inline bool loop_write(const struct loop_engine *engine, void *self, uint64_t first,
                              uint64_t count) {
  uint8_t key[LOOP_KEY];
  for (uint64_t done = 1; done <= count; done++) {
    const uint64_t index = first + done - 1;
    if (!engine->put(self, loop_key(key, index), loop_value(index))) return false;
    if ((done % LOOP_BATCH == 0 || done == count) && !engine->commit(self)) return false;
  }
  return true;
}

static inline bool loop_multi_get(const struct loop_engine *engine, void *self, uint64_t state,
                                  uint64_t count, uint64_t keys) {
  uint8_t wanted[LOOP_MULTI_GET_KEYS * LOOP_KEY];
  for (size_t size; count > 0; count -= size) {
    size = count < LOOP_MULTI_GET_KEYS ? count : LOOP_MULTI_GET_KEYS;
    for (size_t i = 0; i < size; i++) loop_key(wanted + i * LOOP_KEY, loop_draw(&state, keys));
    if (!engine->multi_get || !engine->multi_get(self, wanted, size)) return false;
  }
  return true;
}

/* One operation of the works that draw a key for each. */
static inline bool loop_step(const struct loop_engine *engine, void *self, enum loop_work work,
                             uint64_t *state, uint64_t keys) {
  const uint64_t rows = work == LOOP_RANGE || work == LOOP_REVERSE_RANGE ? LOOP_RANGE_ROWS : 1;
  const uint64_t lowest = loop_draw(state, keys - rows + 1);
  uint8_t key[LOOP_KEY];
  loop_key(key, work == LOOP_REVERSE_RANGE ? lowest + rows - 1 : lowest);
  if (work == LOOP_MIXED && loop_draw(state, 2)) {
    /* Drawn, since some engines skip a put of the value that a key has already. */
    const uint8_t *value = loop_value(loop_draw(state, LOOP_VALUES));
    return engine->put_single ? engine->put_single(self, key, value)
                              : engine->put(self, key, value) && engine->commit(self);
  }
  if (work == LOOP_READ || work == LOOP_MIXED) return engine->get(self, key);
  if (work != LOOP_REVERSE_RANGE) return engine->rows(self, key, rows);
  return engine->rows_backwards && engine->rows_backwards(self, key, rows);
}

static inline bool loop_run(const struct loop_engine *engine, void *self, enum loop_work work,
                            uint64_t first, uint64_t count, uint64_t keys) {
  uint8_t key[LOOP_KEY];
  if (work == LOOP_WRITE) return loop_write(engine, self, first, count);
  if (work == LOOP_SCAN) return engine->rows(self, loop_key(key, first), count);
  if (work == LOOP_MULTI_GET) return loop_multi_get(engine, self, first, count, keys);
  for (uint64_t state = first; count > 0; count--) {
    if (!loop_step(engine, self, work, &state, keys)) return false;
  }
  return true;
}

#endif
