/* Loads a TidesDB and makes sure that it is one whose structs we know. */
#include <dlfcn.h>

#include "glue.h"

/* TidesDB has no version call. These came with 10, and comparators went with 9. */
static const char *other_major(void *handle) {
  static const char *const since_10[] = {"tidesdb_snapshot_create", "tidesdb_txn_prepare"};
  for (size_t i = 0; i < sizeof since_10 / sizeof *since_10; i++) {
    if (!dlsym(handle, since_10[i])) return since_10[i];
  }
  return NULL;
}

void default_configs(struct store *store) {
  /* A struct this large is returned through a pointer to the caller's memory, so a call that
   * expects a longer one is safe and keeps the defaults of fields that we do not know. */
  store->config =
      ((__typeof__(store->config) (*)(void))(void (*)(void))store->tdb.default_config)();
  store->family_config = ((__typeof__(store->family_config) (*)(void))(
                              void (*)(void))store->tdb.default_column_family_config)();
}

/* Shifted fields would not pass for these defaults. */
static bool known_layout(const struct library *library) {
  struct store probe = {.tdb = *library};
  default_configs(&probe);
  const tidesdb_config_t *db = &probe.config.known;
  const tidesdb_column_family_config_t *family = &probe.family_config.known;
  return db->memtable_skip_list_probability > 0.01f && db->memtable_skip_list_probability < 1 &&
         db->value_separation_threshold < db->vlog_segment_size &&
         db->memtable_l0_queue_stall_threshold < 4096 && family->bloom_fpr > 1e-9 &&
         family->bloom_fpr < 1 && family->default_isolation_level <= TDB_ISOLATION_SERIALIZABLE;
}

/* Returns the library, which stays loaded for good, or null with the reason in `message`. */
EXPORT struct library *kvb_load(const char *path, char *message, size_t capacity) {
  void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  if (!handle) {
    snprintf(message, capacity, "%s", dlerror());
    return NULL;
  }
  struct library found, *library = NULL;
  const char *missing = other_major(handle);
#define FIND(name) \
  if (!(found.name = dlsym(handle, "tidesdb_" #name))) missing = "tidesdb_" #name;
  TIDESDB_FUNCTIONS(FIND)
#define TRY(name) found.name = dlsym(handle, "tidesdb_" #name);
  OPTIONAL_FUNCTIONS(TRY)
  found.wake_compaction = dlsym(handle, "engine_compaction_wake");
  found.start_flush = dlsym(handle, "engine_force_rotate");
  found.set_log = dlsym(handle, "tidesdb_log_set_sink");
  if (missing) {
    snprintf(message, capacity, "it is not TidesDB 10: it lacks %s", missing);
  } else if (dlsym(handle, "tidesdb_register_comparator") || !known_layout(&found)) {
    snprintf(message, capacity, "it is not TidesDB 10: its configuration has other fields");
  } else if ((library = malloc(sizeof found))) {
    *library = found;
    listen_to(library);
    return library;
  } else {
    snprintf(message, capacity, "out of memory");
  }
  dlclose(handle);
  return NULL;
}

EXPORT int kvb_has_codec(const struct library *library, int codec) {
  return library->compression_available(codec);
}

EXPORT int kvb_has_range_delete(const struct library *library) {
  return library->txn_delete_range != NULL;
}

EXPORT const char *kvb_describe_error(const struct library *library, int code) {
  return library->strerror(code);
}

EXPORT int64_t kvb_open_file_limit(const struct library *library) {
  return library->raise_open_file_limit(0);
}
