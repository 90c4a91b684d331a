/* Decides how long to go on when TidesDB says "try again", or makes no headway. */
#include <sched.h>
#include <time.h>
#include <unistd.h>

#include "glue.h"

enum { YIELDS = 100, PAUSE_MICROS = 200 };

/* Two logs and the value log are always open. */
enum { OTHER_OPEN_FILES = 3 };

static int64_t read_clock(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return time.tv_sec * SECOND + time.tv_nsec;
}

int64_t now(void) { return read_clock(CLOCK_MONOTONIC); }

int64_t roughly_now(void) { return read_clock(CLOCK_MONOTONIC_COARSE); }

/* A cursor opens every table at once, so with too few descriptors no waiting helps it. */
EXPORT int kvb_lacks_descriptors(const struct store *store) {
  tidesdb_db_stats_t counters;
  return store->db && read_counters(store, &counters) &&
         (size_t)counters.total_sstable_count + OTHER_OPEN_FILES >
             store->config.known.max_open_sstables;
}

/* TidesDB sleeps for 10 ms within a get whose table it may not open yet, and then succeeds. */
bool starving(struct session *session, int64_t begun) {
  const int64_t took = roughly_now() - begun;
  if (took < SECOND / 200 || !kvb_lacks_descriptors(session->store)) return false;
  if ((session->starved += took) < SECOND) return false;
  session->starved = 0;
  return true;
}

/* It counts time, since a single attempt can take from nanoseconds to a twentieth of a second. */
bool back_off(const struct store *store, struct patience *patience) {
  if (!patience->attempts++) patience->since = now();
  const int64_t waited = now() - patience->since;
  if (waited > SECOND && (waited > 60 * SECOND || kvb_lacks_descriptors(store))) return false;
  if (patience->attempts <= YIELDS) {
    sched_yield();
  } else {
    usleep(PAUSE_MICROS);
  }
  return true;
}

/* TidesDB lets each commit through after two seconds, however hopeless its backlog is. */
bool stuck(const struct store *store) {
  struct trouble *trouble = store->trouble;
  tidesdb_db_stats_t counters;
  if (!read_counters(store, &counters)) return false;
  const uint64_t finished = counters.flush_count + counters.compaction_count;
  if (atomic_exchange(&trouble->finished_jobs, finished) != finished) {
    trouble->stall_limit_hits = counters.write_stall_ceiling_hits;
    trouble->failed_jobs = 0;
  }
  return trouble->failed_jobs && counters.write_stall_ceiling_hits > trouble->stall_limit_hits;
}
