/* Reads and writes the fields of both configurations by name, so Java knows no offset. */
#include <math.h>
#include <string.h>

#include "glue.h"

#define DB(name) FIELD(#name, store->config.known.name)
#define FAMILY(name) FIELD(#name, store->family_config.known.name)
#define FIELDS                                                                                   \
  DB(num_flush_threads) DB(num_compaction_threads) DB(log_level) DB(block_cache_size)            \
  DB(max_open_sstables) DB(log_to_file) DB(log_truncation_at) DB(memtable_write_buffer_size)     \
  DB(memtable_skip_list_max_level) DB(memtable_skip_list_probability) DB(memtable_sync_mode)     \
  DB(memtable_sync_interval_us) DB(value_separation_threshold) DB(vlog_segment_size)             \
  DB(memtable_l0_queue_stall_threshold) DB(memtable_idle_flush_seconds) DB(txn_timeout_seconds)  \
  FAMILY(level_size_ratio) FAMILY(min_levels) FAMILY(dividing_level_offset)                      \
  FAMILY(keep_values_inline) FAMILY(btree_klog_block_size) FAMILY(enable_bloom_filter)           \
  FAMILY(bloom_fpr) FAMILY(default_isolation_level) FAMILY(l1_file_count_trigger)                \
  FAMILY(tombstone_density_trigger) FAMILY(tombstone_density_min_entries)

/* A double holds every value that Java lets through exactly. */
EXPORT void kvb_set(struct store *store, const char *name, double value) {
#define FIELD(text, field) \
  if (!strcmp(name, text)) field = (__typeof__(field))value;
  FIELDS
#undef FIELD
}

EXPORT double kvb_setting(const struct store *store, const char *name) {
#define FIELD(text, field) \
  if (!strcmp(name, text)) return (double)field;
  FIELDS
#undef FIELD
  return NAN;
}

EXPORT double kvb_default(const struct library *library, const char *name) {
  struct store fresh = {.tdb = *library};
  default_configs(&fresh);
  return kvb_setting(&fresh, name);
}

EXPORT void kvb_add_codec(struct store *store, int codec) {
  tidesdb_column_family_config_t *family = &store->family_config.known;
  if (family->encoding_count < TDB_ENCODING_PIPELINE_MAX) {
    family->encoding_pipeline[family->encoding_count++] = (uint8_t)codec;
  }
}
