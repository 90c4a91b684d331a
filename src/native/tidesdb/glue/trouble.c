/* Reads TidesDB's log, which is one for the whole process, and hands each error to its store. */
#include <pthread.h>
#include <string.h>

#include "glue.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct trouble *watched;
static atomic_bool echo;
static __thread int failure_errno;

static bool names(const char *message, const char *directory) {
  const char *at = strstr(message, directory);
  return at && at[strlen(directory)] == '/';
}

/* A line without a path follows one with a path on the same thread, or else has one candidate. */
static struct trouble *subject_of(const char *message) {
  static __thread const struct trouble *last_named;
  struct trouble *likely = watched && !watched->next ? watched : NULL;
  for (struct trouble *each = watched; each; each = each->next) {
    if (names(message, each->directory)) return last_named = each, each;
    if (each == last_named) likely = each;
  }
  return likely;
}

static void record(const char *message) {
  pthread_mutex_lock(&lock);
  struct trouble *trouble = subject_of(message);
  if (trouble) {
    if (!*trouble->first_error)
      strncat(trouble->first_error, message, sizeof trouble->first_error - 1);
    const bool flush =
        strstr(message, "flush build failed") || strstr(message, "flush install failed");
    if (flush) trouble->flush_failed = true;
    if (flush || strstr(message, "compaction job failed")) trouble->failed_jobs++;
  }
  pthread_mutex_unlock(&lock);
}

/* TidesDB flushes after each line: "[time] [LEVEL] file:line: message\n". */
static ssize_t hear(void *unused, const char *bytes, size_t size) {
  (void)unused;
  const int error = errno;
  if (echo) fwrite(bytes, 1, size, stderr);
  char line[2048];
  snprintf(line, sizeof line, "%.*s", (int)size, bytes);
  char *message = strstr(line, "] [ERROR] ");
  if (message && (message = strstr(message, ": "))) {
    *strchrnul(message, '\n') = 0;
    /* A failed backup leaves the store well, and is the cause of no later failure. */
    if (strncmp(message, ": backup ", strlen(": backup "))) record(message + 2);
  }
  errno = error;
  return (ssize_t)size;
}

void listen_to(const struct library *library) {
  /* A new stream each time, since a store with log_to_file closes whichever it finds. */
  FILE *log =
      library->set_log ? fopencookie(NULL, "w", (cookie_io_functions_t){.write = hear}) : NULL;
  if (log) library->set_log(log, 0, NULL);
}

struct trouble *watch(const char *directory, bool silent) {
  struct trouble *trouble = calloc(1, sizeof *trouble + strlen(directory) + 1);
  if (!trouble) return NULL;
  trouble->directory = strcpy((char *)(trouble + 1), directory);
  /* As with TidesDB's level, the store that was opened last decides. */
  echo = !silent;
  pthread_mutex_lock(&lock);
  trouble->next = watched;
  watched = trouble;
  pthread_mutex_unlock(&lock);
  return trouble;
}

void unwatch(struct trouble *trouble) {
  if (!trouble) return;
  pthread_mutex_lock(&lock);
  struct trouble **link = &watched;
  while (*link != trouble) link = &(*link)->next;
  *link = trouble->next;
  pthread_mutex_unlock(&lock);
  free(trouble);
}

int noted(int code) {
  if (code && code != TDB_ERR_NOT_FOUND) failure_errno = errno;
  return code;
}

/* Returns the system's reason for this thread's last failure, once, or null. */
EXPORT const char *kvb_system_error(void) {
  const int error = failure_errno;
  failure_errno = 0;
  /* A healthy TidesDB meets these all the time. */
  const bool routine = error == ENOENT || error == EEXIST || error == EINTR || error == EAGAIN;
  return error && !routine ? strerror(error) : NULL;
}

EXPORT void kvb_first_error(const struct store *store, char *text, size_t capacity) {
  pthread_mutex_lock(&lock);
  snprintf(text, capacity, "%s", store->trouble ? store->trouble->first_error : "");
  pthread_mutex_unlock(&lock);
}
