/* Moves a value, a batch or a page of rows in one JNI call, through the C API that rocksdbjni's
 * library exports, on objects that rocksdbjni made. Glue.java declares the functions.
 *
 * The C API wraps a database, a column family or an iterator in a struct that starts with a pointer
 * to it, and holds a batch or options by value. So the former are passed by the address of their
 * Java handle, and the latter by the handle itself. */
#ifndef KVBENCH_ROCKSDB_GLUE_H
#define KVBENCH_ROCKSDB_GLUE_H

#include <jni.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define GLUE(name) JNICALL Java_dev_kvbench_engine_rocksdb_internal_Glue_##name

#define ROCKSDB_FUNCTIONS(F)                                                                 \
  F(void, iter_seek, (void *, const void *, size_t))                                         \
  F(void, iter_next, (void *))                                                               \
  F(void, iter_prev, (void *))                                                               \
  F(void, iter_seek_for_prev, (void *, const void *, size_t))                                \
  F(void, iter_seek_to_first, (void *))                                                      \
  F(void, iter_seek_to_last, (void *))                                                       \
  F(unsigned char, iter_valid, (void *))                                                     \
  F(const char *, iter_key, (void *, size_t *))                                              \
  F(const char *, iter_value, (void *, size_t *))                                            \
  F(void, writebatch_clear, (void *))                                                        \
  F(void, writebatch_put, (void *, const void *, size_t, const void *, size_t))              \
  F(void *, writebatch_create_from, (const void *, size_t))                                  \
  F(void, writebatch_destroy, (void *))                                                      \
  F(void, write, (void *, void *, void *, char **))                                          \
  F(void *, get_pinned, (void *, void *, const void *, size_t, char **))                     \
  F(const char *, pinnableslice_value, (void *, size_t *))                                   \
  F(void, pinnableslice_destroy, (void *))                                                   \
  F(void *, readoptions_create, (void))                                                      \
  F(void, readoptions_destroy, (void *))                                                     \
  F(void, options_set_statistics_level, (void *, int))                                       \
  F(void, put, (void *, void *, const void *, size_t, const void *, size_t, char **))        \
  F(void *, cache_create_hyper_clock, (size_t, size_t))                                      \
  F(void, cache_destroy, (void *))                                                           \
  F(void *, block_based_options_create, (void))                                              \
  F(void, block_based_options_set_block_cache, (void *, void *))                             \
  F(void, block_based_options_destroy, (void *))                                             \
  F(void, options_set_block_based_table_factory, (void *, void *))                           \
  F(void, get_options_from_string, (void *, const char *, void *, char **))                  \
  F(void, batched_multi_get_cf,                                                              \
    (void *, void *, void *, size_t, const char **, const size_t *, void **, char **, bool)) \
  F(void, free, (void *))

/* Older releases lack the first four, and then none is used. */
#define TRANSACTION_FUNCTIONS(F)                                                          \
  F(void *, optimistictransactiondb_options_create, (void))                               \
  F(void, optimistictransactiondb_options_set_validate_policy, (void *, int))             \
  F(void, optimistictransactiondb_options_destroy, (void *))                              \
  F(void *, optimistictransactiondb_open_with_otxn_db_options,                            \
    (void *, void *, const char *, char **))                                              \
  F(void *, optimistictransactiondb_get_base_db, (void *))                                \
  F(void, optimistictransactiondb_close_base_db, (void *))                                \
  F(void, optimistictransactiondb_close, (void *))                                        \
  F(void *, optimistictransaction_options_create, (void))                                 \
  F(void, optimistictransaction_options_set_set_snapshot, (void *, unsigned char))        \
  F(void, optimistictransaction_options_destroy, (void *))                                \
  F(void *, optimistictransaction_begin, (void *, void *, void *, void *))                \
  F(void *, transaction_get_snapshot, (void *))                                           \
  F(void, readoptions_set_snapshot, (void *, void *))                                     \
  F(void *, transaction_get_pinned_for_update,                                            \
    (void *, void *, const char *, size_t, unsigned char, char **))                       \
  F(void, transaction_put, (void *, const char *, size_t, const char *, size_t, char **)) \
  F(void, transaction_delete, (void *, const char *, size_t, char **))                    \
  F(void, transaction_commit, (void *, char **))                                          \
  F(void, transaction_destroy, (void *))

extern struct rocksdb_functions {
#define FIELD(result, name, arguments) result(*name) arguments;
  ROCKSDB_FUNCTIONS(FIELD)
  TRANSACTION_FUNCTIONS(FIELD)
#undef FIELD
} rocksdb;

static inline void *address(jlong handle) { return (void *)(intptr_t)handle; }

/* Returns null for no text, or else its bytes. That is how a function tells Java what failed. */
jbyteArray failure(JNIEnv *env, const char *text);

/* Does the same for an error of RocksDB's, and frees it. */
jbyteArray outcome(JNIEnv *env, char *error);

#endif
