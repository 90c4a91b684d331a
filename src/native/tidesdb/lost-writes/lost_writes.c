/* Shows that TidesDB 10.2.1 loses committed writes over a clean close. It needs only db.h.
 *
 *   cc -pthread -I TIDESDB/include lost_writes.c -ltidesdb -o lost_writes
 *   ./lost_writes NEW_FOLDER THREADS none|interval|full
 *
 * The threads commit different keys, enough to fill the memtable. The program counts the keys,
 * closes the database, opens it again and counts again. It exits with 0 if all are there, with 1
 * if some are missing, and with 2 if a call fails. The loss is a race, so not every run shows it.
 *
 * The likely cause: a commit appends to the current memtable's log, and then applies its rows to
 * whichever memtable is current by then. If another thread ends the memtable in between, the rows
 * are in the new memtable and the old log. That log is deleted once the old memtable is flushed. */
#include <db.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KEYS = 48000, BATCH = 1000, KEY_SIZE = 16, VALUE_SIZE = 100, MEMTABLE_SIZE = 4 << 20 };
enum { MOST_THREADS = KEYS / BATCH };
enum { ALL_THERE, SOME_MISSING, ERROR };

static const char FAMILY[] = "default";

static tidesdb_t *db;
static tidesdb_column_family_t *family;
static int threads;

#define CHECK(call) check(call, #call)

static void check(int code, const char *call) {
  if (code) {
    fprintf(stderr, "%s returned %d\n", call, code);
    exit(ERROR);
  }
}

static void open_database(char *folder, tidesdb_sync_mode_t sync_mode) {
  tidesdb_config_t config = tidesdb_default_config();
  config.db_path = folder;
  config.log_level = TDB_LOG_ERROR;
  config.memtable_write_buffer_size = MEMTABLE_SIZE;
  config.memtable_sync_mode = sync_mode;
  CHECK(tidesdb_open(&config, &db));
}

static void make_key(uint8_t key[KEY_SIZE + 1], int number) {
  snprintf((char *)key, KEY_SIZE + 1, "%0*d", KEY_SIZE, number);
}

/* Commits every batch whose number leaves this thread's remainder. */
static void *write_share(void *thread) {
  uint8_t key[KEY_SIZE + 1], value[VALUE_SIZE];
  memset(value, 'v', sizeof value);
  for (int first = (int)(intptr_t)thread * BATCH; first < KEYS; first += threads * BATCH) {
    tidesdb_txn_t *txn;
    CHECK(tidesdb_txn_begin(db, &txn));
    for (int number = first; number < first + BATCH; number++) {
      make_key(key, number);
      CHECK(tidesdb_txn_put(txn, family, key, KEY_SIZE, value, sizeof value, 0));
    }
    CHECK(tidesdb_txn_commit(txn));
    tidesdb_txn_free(txn);
  }
  return NULL;
}

static int count_keys(void) {
  tidesdb_txn_t *txn;
  CHECK(tidesdb_txn_begin(db, &txn));
  int found = 0;
  for (int number = 0; number < KEYS; number++) {
    uint8_t key[KEY_SIZE + 1], *value;
    size_t size;
    int code;
    make_key(key, number);
    do {
      code = tidesdb_txn_get(txn, family, key, KEY_SIZE, &value, &size);
    } while (code == TDB_ERR_LOCKED);
    if (code != TDB_ERR_NOT_FOUND) {
      check(code, "tidesdb_txn_get");
      tidesdb_free(value);
      found++;
    }
  }
  tidesdb_txn_free(txn);
  return found;
}

static int sync_mode_named(const char *name) {
  if (!strcmp(name, "none")) return TDB_SYNC_NONE;
  if (!strcmp(name, "interval")) return TDB_SYNC_INTERVAL;
  if (!strcmp(name, "full")) return TDB_SYNC_FULL;
  return -1;
}

int main(int argc, char **argv) {
  threads = argc == 4 ? atoi(argv[2]) : 0;
  const int sync_mode = argc == 4 ? sync_mode_named(argv[3]) : -1;
  if (threads < 1 || threads > MOST_THREADS || sync_mode < 0) {
    fprintf(stderr, "usage: lost_writes NEW_FOLDER 1..%d none|interval|full\n", MOST_THREADS);
    return ERROR;
  }

  open_database(argv[1], sync_mode);
  const tidesdb_column_family_config_t family_config = tidesdb_default_column_family_config();
  CHECK(tidesdb_create_column_family(db, FAMILY, &family_config));
  family = tidesdb_get_column_family(db, FAMILY);
  pthread_t writers[MOST_THREADS];
  for (int i = 0; i < threads; i++) {
    CHECK(pthread_create(&writers[i], NULL, write_share, (void *)(intptr_t)i));
  }
  for (int i = 0; i < threads; i++) CHECK(pthread_join(writers[i], NULL));
  const int before = count_keys();
  CHECK(tidesdb_close(db));

  open_database(argv[1], sync_mode);
  family = tidesdb_get_column_family(db, FAMILY);
  const int after = count_keys();
  CHECK(tidesdb_close(db));

  printf("%d keys committed, %d found before the close, %d after it: %d lost\n", KEYS, before,
         after, KEYS - after);
  return before == KEYS && after == KEYS ? ALL_THERE : SOME_MISSING;
}
