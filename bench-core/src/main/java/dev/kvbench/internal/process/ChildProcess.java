package dev.kvbench.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.internal.result.Status;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A JVM that runs jobs. Interrupting the calling thread ends a call with {@link Stopped}. */
public final class ChildProcess implements AutoCloseable {
  /** The system property with one more option for every child JVM, such as a profiler's agent. */
  public static final String EXTRA_OPTION = "kvbench.jvm.option";

  private static final String ENDED = "ended ";
  private static final long POLL_MILLIS = 500;

  /** Hears what a job reports. */
  public interface Listener {
    /** The job has completed this much, so long after it began to watch. */
    default void progress(long nanos, long completed) {}

    /** The job waits at this point until the method returns. */
    default void pause(String point) {}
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

  /** Starts a JVM on this one's class path, after {@code firstJar} if that is given. */
  public static ChildProcess start(
      List<String> jvmOptions,
      @Nullable String firstJar,
      Consumer<Map<String, String>> environment) {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(jvmOptions);
    Optional.ofNullable(System.getProperty(EXTRA_OPTION)).ifPresent(command::add);
    command.addAll(
        List.of(
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:+ErrorFileToStderr",
            "-XX:-CreateCoredumpOnCrash",
            "--enable-native-access=ALL-UNNAMED"));
    System.getProperties().stringPropertyNames().stream()
        .filter(name -> name.startsWith("kvbench."))
        .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
    command.addAll(
        List.of(
            "-cp",
            (firstJar == null ? "" : firstJar + File.pathSeparator)
                + System.getProperty("java.class.path"),
            ChildMain.class.getName()));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    environment.accept(builder.environment());
    try {
      ChildProcess child = new ChildProcess(builder.start());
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
      return Wire.decode(await(new Watchdog(pid(), timeout), listener), type);
    } catch (InterruptedException e) {
      close();
      throw new Stopped();
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Kills the process with SIGKILL and waits until it is gone. */
  public void kill() {
    process.toHandle().destroyForcibly();
    process.onExit().join();
  }

  @Override
  public void close() {
    kill();
    commands.close();
  }

  private String await(Watchdog watchdog, Listener listener) throws InterruptedException {
    while (true) {
      String message = messages.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
      String[] parts = (message == null ? "quiet " : message).split(" ", -1);
      switch (parts[0]) {
        case Wire.RESULT -> {
          return parts[1];
        }
        case Wire.FAILURE -> throw Wire.decode(parts[1], JobFailure.class);
        case Wire.PROGRESS -> {
          watchdog.completed(Long.parseLong(parts[2]));
          listener.progress(Long.parseLong(parts[1]), Long.parseLong(parts[2]));
        }
        case Wire.PAUSE -> {
          listener.pause(parts[1]);
          watchdog.reset();
          commands.println(Wire.RESUME);
        }
        default -> {
          if (ENDED.equals(message)) {
            throw died();
          }
        }
      }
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
