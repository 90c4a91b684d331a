package dev.kvbench.internal.machine;

import com.sun.jna.Function;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** Stops and continues whole processes, with the signals that a shell uses for that. */
public final class Stops {
  private static final int SIGCONT = 18;
  private static final int SIGSTOP = 19;
  private static final int PR_SET_PDEATHSIG = 1;
  private static final long POLL_NANOS = 200_000;

  /** What a thread does. */
  public enum State {
    RUNS,
    /** For another thread. */
    WAITS,
    /** For a timer or the disk, which no stop holds up. */
    WAITS_OUTSIDE
  }

  private Stops() {}

  /** Returns what the thread of this process with the kernel's id does. */
  public static State ofThread(String id) {
    String folder = "/proc/self/task/" + id;
    return switch (Task.at(folder).state()) {
      case 'R' -> State.RUNS;
      case 'D' -> State.WAITS_OUTSIDE;
      default ->
          Account.text(folder + "/wchan").contains("nanosleep") ? State.WAITS_OUTSIDE : State.WAITS;
    };
  }

  /**
   * Returns a step that stops this process at once, and returns when it is continued. The parent's
   * death continues it too, so that it can end. The calling thread must live as long as the
   * process.
   */
  public static Runnable ofThisProcess() {
    function("prctl").invokeInt(new Object[] {PR_SET_PDEATHSIG, (long) SIGCONT, 0L, 0L, 0L});
    Function raise = function("raise");
    Object[] signal = {SIGSTOP};
    return () -> raise.invokeInt(signal);
  }

  /** Has a process stop soon. */
  public static void stop(long pid) {
    function("kill").invokeInt(new Object[] {(int) pid, SIGSTOP});
  }

  /** Has it go on. */
  public static void resume(long pid) {
    function("kill").invokeInt(new Object[] {(int) pid, SIGCONT});
  }

  /**
   * Waits until all its threads have stopped or ended. One that waits for the disk stops only
   * afterwards.
   *
   * @return how long that took of the disk; nothing if they have not stopped in time
   */
  public static Optional<Duration> await(long pid, Duration most) {
    long start = System.nanoTime();
    long diskNanos = 0;
    for (Task listed : Task.allOf(pid)) {
      // It has probably stopped while an earlier one was awaited.
      String folder = listed.folder();
      for (Task task = Task.at(folder); "TtZX".indexOf(task.state()) < 0; task = Task.at(folder)) {
        long now = System.nanoTime();
        if (now - start > most.toNanos()) {
          return Optional.empty();
        }
        LockSupport.parkNanos(POLL_NANOS);
        diskNanos += task.state() == 'D' ? System.nanoTime() - now : 0;
      }
    }
    return Optional.of(Duration.ofNanos(diskNanos));
  }

  private static Function function(String name) {
    return Jna.process().getFunction(name);
  }
}
