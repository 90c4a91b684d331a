/* The calibration loop on a plugin's C functions, with no Java between it and the engine. */
#include "loop.h"

#include <kvbench_plugin.h>

/* dev.kvbench.engine.plugin.internal.PluginLoop fills this in. */
struct request {
  __typeof__(kvb_buffer_free) *buffer_free;
  __typeof__(kvb_get) *get;
  __typeof__(kvb_put) *put;
  __typeof__(kvb_write) *write;
  __typeof__(kvb_cursor_open) *cursor_open;
  __typeof__(kvb_cursor_read) *cursor_read;
  __typeof__(kvb_cursor_close) *cursor_close;
  __typeof__(kvb_multi_get) *multi_get;
  __typeof__(kvb_cursor_read_range) *cursor_read_range;
  kvb_store *store;
  uint64_t work, first, count, keys;
};

struct run {
  const struct request *plugin;
  kvb_cursor *cursor;
  kvb_buffer batch, out;
};

static kvb_buffer *emptied(kvb_buffer *buffer) {
  buffer->length = 0;
  return buffer;
}

static bool put(void *self, const uint8_t *key, const uint8_t *value) {
  kvb_buffer *batch = &((struct run *)self)->batch;
  return !kvb_append(batch, &(uint8_t){KVB_PUT}, 1) &&
         !kvb_append_row(batch, (kvb_slice){key, LOOP_KEY}, (kvb_slice){value, LOOP_VALUE});
}

static bool commit(void *self) {
  struct run *run = self;
  const kvb_slice writes = {run->batch.data, run->batch.length};
  emptied(&run->batch);
  return !run->plugin->write(run->plugin->store, &writes, emptied(&run->out));
}

static bool put_single(void *self, const uint8_t *key, const uint8_t *value) {
  struct run *run = self;
  return !run->plugin->put(run->plugin->store, &(kvb_slice){key, LOOP_KEY},
                           &(kvb_slice){value, LOOP_VALUE}, emptied(&run->out));
}

/* The plugin has copied the bytes out of its engine, so they are not consumed a second time. */
static bool get(void *self, const uint8_t *key) {
  struct run *run = self;
  return !run->plugin->get(run->plugin->store, &(kvb_slice){key, LOOP_KEY}, emptied(&run->out));
}

static bool multi_get(void *self, const uint8_t *keys, size_t count) {
  struct run *run = self;
  kvb_buffer *items = emptied(&run->batch);
  for (size_t i = 0; i < count; i++) {
    if (kvb_append_item(items, &(kvb_slice){keys + i * LOOP_KEY, LOOP_KEY})) return false;
  }
  const kvb_slice wanted = {items->data, items->length};
  return run->plugin->multi_get(run->plugin->store, &wanted, emptied(&run->out)) > 0 &&
         run->out.length == count * (sizeof(uint32_t) + LOOP_VALUE);
}

/* Reads on from `from` or, if that is null, down from the end of `range`. */
static bool pages(struct run *run, const kvb_slice *from, const kvb_range *range, uint64_t count) {
  const struct request *plugin = run->plugin;
  if (!run->cursor && plugin->cursor_open(plugin->store, &run->cursor, emptied(&run->out))) {
    return false;
  }
  for (const bool forwards = from; count > 0; from = NULL, range = NULL) {
    const int32_t limit = count < INT32_MAX ? (int32_t)count : INT32_MAX;
    kvb_buffer *out = emptied(&run->out);
    const int32_t read = forwards ? plugin->cursor_read(run->cursor, from, limit, out)
                                  : plugin->cursor_read_range(run->cursor, range, 1, limit, out);
    if (read < 0 || (read < limit && run->out.length < KVB_PAGE_BYTES)) return false;
    count -= read;
  }
  return true;
}

static bool rows(void *self, const uint8_t *from, uint64_t count) {
  return pages(self, &(kvb_slice){from, LOOP_KEY}, NULL, count);
}

static bool rows_backwards(void *self, const uint8_t *from, uint64_t count) {
  uint8_t past[LOOP_KEY + 1] = {0};
  memcpy(past, from, LOOP_KEY);
  return pages(self, NULL, &(kvb_range){{past, 0}, {past, sizeof past}}, count);
}

KVB_EXPORT int kvbench_plugin_loop(const struct request *request) {
  static const struct loop_engine engine = {.put = put,
                                            .commit = commit,
                                            .get = get,
                                            .rows = rows,
                                            .put_single = put_single,
                                            .multi_get = multi_get,
                                            .rows_backwards = rows_backwards};
  struct run run = {.plugin = request};
  const bool done =
      loop_run(&engine, &run, request->work, request->first, request->count, request->keys);
  if (run.cursor) request->cursor_close(run.cursor);
  request->buffer_free(&run.out);
  free(run.batch.data);
  return done;
}
