package dev.kvbench.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.internal.result.Status;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A JVM that runs jobs. Interrupting the calling thread ends a call with {@link Stopped}. */
public final class ChildProcess implements AutoCloseable {
  /** The system property with one more option for every child JVM, such as a profiler's agent. */
  public static final String EXTRA_OPTION = "kvbench.jvm.option";

  private static final String ENDED = "ended ";
  private static final long POLL_MILLIS = 250;

  /** Hears what a job reports. */
  public interface Listener {
    /** The job has completed this much, so long after it began to watch. */
    default void progress(long nanos, long completed) {}

    /** The job waits at this point until the method returns. */
    default void pause(String point) {}

    /** The process was suspended for about this long since the last report. */
    default void suspended(Duration time) {}

    /** Returns the job's store. The larger it is, the longer the job may only use the disk. */
    default @Nullable Path store() {
      return null;
    }
  }

  private final Process process;
  private final PrintStream commands;
  private final Thread reader = new Thread(this::read, "kvbench-child-output");
  private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
  private final ChildLog log = new ChildLog();

  private ChildProcess(Process process) {
    this.process = process;
    this.commands = new PrintStream(process.getOutputStream(), true, UTF_8);
  }

  /** Starts a JVM. */
  public static ChildProcess start(JvmCommand command) {
    try {
      ChildProcess child = new ChildProcess(command.start());
      child.reader.setDaemon(true);
      child.reader.start();
      return child;
    } catch (IOException e) {
      throw new JobFailure(Status.FAILED, "cannot start a JVM: " + e.getMessage());
    }
  }

  /** Returns the process's id. */
  public long pid() {
    return process.pid();
  }

  /** Returns whether it can take another job. */
  public boolean isAlive() {
    return process.isAlive();
  }

  /** Returns what it has printed. */
  public String log() {
    return log.text();
  }

  /**
   * Runs a job. After a failure the process is gone, since an engine may be in any state.
   *
   * @param timeout how long the job may neither complete work nor use the disk
   * @throws JobFailure if it gives no result
   */
  public <R extends Serializable> R call(
      Job<R> job, Class<R> type, Duration timeout, Listener listener) {
    try {
      commands.println(Wire.encode(job));
      return Wire.decode(await(timeout, listener), type);
    } catch (InterruptedException e) {
      abort();
      throw new Stopped();
    } catch (JobFailure e) {
      abort();
      throw log.firstTrouble().map(e::after).orElse(e);
    } catch (RuntimeException e) {
      abort();
      throw e;
    }
  }

  /** Lets the JVM exit by itself, and returns whether it did so in time and without an error. */
  public boolean end(Duration timeout) {
    commands.close();
    try {
      return process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS) && process.exitValue() == 0;
    } catch (InterruptedException e) {
      throw new Stopped();
    }
  }

  /** Kills the process with SIGKILL and waits until it is gone. */
  public void kill() {
    process.toHandle().destroyForcibly();
    process.onExit().join();
  }

  /** Lets the JVM end in order. One that takes too long is killed, as it is after an interrupt. */
  @Override
  public void close() {
    commands.close();
    try {
      process.waitFor(Link.LONGEST_EXIT.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    abort();
  }

  private void abort() {
    kill();
    commands.close();
  }

  private String await(Duration timeout, Listener listener) throws InterruptedException {
    Vitals vitals = new KernelVitals(pid(), listener.store());
    Watchdog watchdog = new Watchdog(timeout, vitals, System::nanoTime);
    Suspensions suspensions = new Suspensions(vitals, System::nanoTime);
    while (true) {
      String message = messages.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
      watchdog.excuse(suspensions.look(message == null));
      String[] parts = (message == null ? "quiet " : message).split(" ", -1);
      switch (parts[0]) {
        case Wire.RESULT -> {
          return parts[1];
        }
        case Wire.FAILURE -> throw Wire.decode(parts[1], JobFailure.class);
        case Wire.PROGRESS -> {
          suspensions.reported(Long.parseLong(parts[1])).ifPresent(listener::suspended);
          watchdog.completed(Long.parseLong(parts[2]));
          listener.progress(Long.parseLong(parts[1]), Long.parseLong(parts[2]));
        }
        case Wire.PAUSE -> {
          listener.pause(parts[1]);
          watchdog.reset();
          suspensions.reset();
          commands.println(Wire.RESUME);
        }
        default -> {
          if (ENDED.equals(message)) {
            throw died();
          }
        }
      }
      watchdog.excuse(suspensions.look(false));
      watchdog.check();
    }
  }

  private JobFailure died() throws InterruptedException {
    int exitCode = process.waitFor();
    if (Death.isInterruption(exitCode)) {
      // Ctrl-C reaches the child as well, perhaps first. It must not be recorded as a crash.
      Thread.sleep(1000);
    }
    return new JobFailure(Status.CRASHED, Death.cause(exitCode, log.text()));
  }

  private void read() {
    try (BufferedReader in = process.inputReader(UTF_8)) {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        if (line.startsWith(Wire.MARK)) {
          messages.add(line.substring(Wire.MARK.length()));
        } else if (!line.isEmpty()) {
          log.add(line);
        }
      }
    } catch (IOException e) {
      log.add("cannot read the process's output: " + e);
    }
    messages.add(ENDED);
  }
}
