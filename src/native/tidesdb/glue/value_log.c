/* Each open starts a value-log file, and every later open needs a descriptor for it at once. */
#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <sys/stat.h>
#include <unistd.h>

#include "glue.h"

enum { FILE_HEADER_BYTES = 8 };

static int is_value_log(const struct dirent *entry) {
  return !fnmatch("+([0-9]).vlog", entry->d_name, FNM_EXTMATCH);
}

/* Nothing refers to a file that is only a header: TidesDB finds its files by listing the folder,
 * and their values by reading them. The newest stays, so that no number is ever used again. */
static void sweep(int folder) {
  struct dirent **entries;
  const int count = scandirat(folder, ".", &entries, is_value_log, alphasort);
  for (int i = 0; i < count; i++) {
    struct stat file;
    if (i < count - 1 && !fstatat(folder, entries[i]->d_name, &file, AT_SYMLINK_NOFOLLOW) &&
        S_ISREG(file.st_mode) && file.st_size == FILE_HEADER_BYTES) {
      unlinkat(folder, entries[i]->d_name, 0);
    }
    free(entries[i]);
  }
  if (count >= 0) free(entries);
}

/* It holds TidesDB's own lock, since another program may be about to write to its empty file. */
void remove_empty_value_logs(const char *directory) {
  const int folder = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return;
  const int lock = openat(folder, "LOCK", O_RDWR | O_CLOEXEC);
  if (lock >= 0) {
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (!fcntl(lock, F_OFD_SETLK, &whole)) {
      sweep(folder);
      /* A child that is being started may share the descriptor, and would keep the lock. */
      whole.l_type = F_UNLCK;
      fcntl(lock, F_OFD_SETLK, &whole);
    }
    close(lock);
  }
  close(folder);
}

EXPORT int kvb_count_value_logs(const char *directory) {
  DIR *folder = opendir(directory);
  int count = 0;
  for (const struct dirent *entry; folder && (entry = readdir(folder));)
    count += is_value_log(entry);
  if (folder) closedir(folder);
  return count;
}
