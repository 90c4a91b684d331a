package dev.kvbench.internal.machine;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.util.ArrayList;
import java.util.List;

/**
 * A thread as the kernel showed it at one moment. A measured JVM reads these too, so there is no
 * stream or regex for it to compile.
 *
 * @param folder its own in /proc
 * @param stat empty once it has ended
 */
record Task(String folder, String stat) {
  static Task at(String folder) {
    return new Task(folder, Account.text(folder + "/stat"));
  }

  /** Returns a process's threads that have not ended. */
  static List<Task> allOf(long pid) {
    List<Task> tasks = new ArrayList<>();
    for (File folder :
        requireNonNullElse(new File("/proc/" + pid, "task").listFiles(), new File[0])) {
      Task task = at(folder.getPath());
      if (!task.stat.isEmpty()) {
        tasks.add(task);
      }
    }
    return tasks;
  }

  String id() {
    return folder.substring(folder.lastIndexOf('/') + 1);
  }

  String name() {
    return stat.substring(stat.indexOf('(') + 1, stat.lastIndexOf(')'));
  }

  /** Returns the kernel's letter for its state, which is X once it has ended. */
  char state() {
    return stat.isEmpty() ? 'X' : stat.charAt(stat.lastIndexOf(')') + 2);
  }
}
