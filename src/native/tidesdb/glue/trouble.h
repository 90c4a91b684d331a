/* Why a call failed. TidesDB returns a bare code, and gives the reason only to its log. */
#ifndef KVBENCH_TIDESDB_TROUBLE_H
#define KVBENCH_TIDESDB_TROUBLE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

struct library;

/* What has gone wrong in one open store. */
struct trouble {
  struct trouble *next;
  char *directory;
  char first_error[1024];
  /* TidesDB's queue of memtables then stays behind until the store is opened again. */
  atomic_bool flush_failed;
  /* Flushes and compactions that failed since one was last seen to succeed. */
  atomic_int failed_jobs;
  /* The store's counters at that time. */
  _Atomic uint64_t finished_jobs, stall_limit_hits;
  /* Backups that flushes have spoilt, and for which commits now wait. */
  atomic_int hindered_backups;
};

/* Becomes the library's log, if it lets us. */
void listen_to(const struct library *library);

/* Starts to collect a directory's errors. The log goes on to stderr unless `silent`. */
struct trouble *watch(const char *directory, bool silent);
void unwatch(struct trouble *trouble);

/* Keeps errno for the message, if `code` is a failure. Clear errno before the call that gives it.
 */
int noted(int code);

#endif
