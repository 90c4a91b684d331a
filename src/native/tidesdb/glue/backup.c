/* Copies a store that is in use. */
#include <dirent.h>
#include <unistd.h>

#include "glue.h"

enum { ATTEMPTS_BESIDE_WRITERS = 2, ATTEMPTS = 6 };

/* A backup has no folders in it. */
static void empty(const char *directory) {
  DIR *folder = opendir(directory);
  if (!folder) return;
  for (const struct dirent *entry; (entry = readdir(folder));) {
    unlinkat(dirfd(folder), entry->d_name, 0);
  }
  closedir(folder);
}

/* `directory` must not exist. TidesDB gives up if a file goes between its listing of the store and
 * its look at that file, as the temporary file of a flush does. So a backup that keeps
 * meeting flushes makes the writers wait. */
EXPORT int kvb_backup(const struct store *store, const char *directory) {
  int code, attempts = 0;
  bool vanished;
  if (!access(directory, F_OK)) return TDB_ERR_EXISTS;
  do {
    const bool alone = attempts >= ATTEMPTS_BESIDE_WRITERS;
    store->trouble->hindered_backups += alone;
    errno = 0;
    code = noted(cannot_flush(store) ? TDB_ERR_IO : store->tdb.backup(store->db, directory));
    vanished = code == TDB_ERR_IO && errno == ENOENT;
    store->trouble->hindered_backups -= alone;
    if (code) empty(directory);
  } while ((vanished || code == TDB_ERR_LOCKED) && ++attempts < ATTEMPTS);
  return code;
}
