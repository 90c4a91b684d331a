package dev.kvbench.internal.trace;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.internal.Quantities;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes an application's calls to a trace. It is thread-safe. A caller only copies its call into
 * memory, and a daemon thread compresses and writes. At a limit or on a failure it stops, says so
 * once on standard error and ignores what follows. The trace is then a true start of the traffic.
 */
public final class Recorder implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(5);
  private static final long NOT_STARTED = Long.MIN_VALUE;
  private static final Map<String, Optional<Recorder>> SHARED = new HashMap<>();

  private final RecordOptions options;
  private final long mostMicros;
  private final Spool spool;
  private final Drain drain;
  private final Scribe scribe;
  private final AtomicInteger threads = new AtomicInteger();
  private final AtomicLong rows = new AtomicLong();
  private final AtomicLong startNanos = new AtomicLong(NOT_STARTED);
  private final Set<String> notes = ConcurrentHashMap.newKeySet();

  @SuppressWarnings("ThreadLocalUsage") // A JVM has one recorder, or very few.
  private final ThreadLocal<Call> calls =
      ThreadLocal.withInitial(
          () -> new Call(this, Math.floorMod(threads.getAndIncrement(), Limits.THREADS)));

  private volatile boolean exiting;
  private int spaces;

  Recorder(RecordOptions options, OutputStream out, Consumer<String> messages, Duration patience)
      throws IOException {
    this.options = options;
    Duration time = options.time();
    this.mostMicros = time == null ? Limits.MICROS : time.toNanos() / 1000;
    // Small blocks let a small file come close to its limit.
    this.spool = new Spool((int) Math.min(Layout.BLOCK_TARGET, options.sizeBytes() / 16), patience);
    this.drain = new Drain(spool, out, options);
    this.scribe = new Scribe(options, spool, drain, messages, patience);
  }

  /**
   * Returns this JVM's recorder for the text of some {@link RecordOptions}, and starts it on the
   * first call. If it cannot start, it says why on standard error, once, and returns null.
   */
  public static @Nullable Recorder shared(String options) {
    synchronized (SHARED) {
      return SHARED.computeIfAbsent(options, Recorder::tryToStart).orElse(null);
    }
  }

  private static Optional<Recorder> tryToStart(String text) {
    String cause;
    try {
      Recorder recorder = startUnderFreeName(RecordOptions.parse(text));
      say(
          "recording to "
              + recorder.options.file()
              + ", which holds your "
              + (recorder.options.sizesOnly() ? "keys" : "keys and values")
              + " and which only you can read");
      recorder.flushAtExit();
      return Optional.of(recorder);
    } catch (NoSuchFileException e) {
      cause = "the folder of " + e.getFile() + " does not exist";
    } catch (IllegalArgumentException e) {
      cause = e.getMessage();
    } catch (IOException | RuntimeException | LinkageError e) {
      cause = e.toString();
    }
    say("not recording: " + cause);
    return Optional.empty();
  }

  private static Recorder startUnderFreeName(RecordOptions options) throws IOException {
    for (int number = 1; ; number++) {
      try {
        return start(options.numbered(number));
      } catch (FileAlreadyExistsException taken) {
        // Another JVM, or an earlier run, has this name.
      }
    }
  }

  /** Creates the file, which must not exist, for its owner alone, and starts to record. */
  public static Recorder start(RecordOptions options) throws IOException {
    Path file = options.file();
    if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.createFile(
          file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    } else {
      Files.createFile(file);
    }
    // Unlike a channel, this stream is not closed by an interrupt of the application's.
    return new Recorder(options, new FileOutputStream(file.toFile()), Recorder::say, PATIENCE)
        .started();
  }

  Recorder started() {
    if (options.sizesOnly()) {
      note("The trace holds the sizes and compressibility of values, and not their bytes.");
    }
    if (options.sample() < 1) {
      lacksRows();
      note(
          "The trace holds "
              + Quantities.plain(Math.round(options.sample() * 1e8) / 1e6)
              + "% of the rows that the stores held before.");
    }
    scribe.start();
    return this;
  }

  /** Returns whether it still records. */
  public boolean active() {
    return scribe.active();
  }

  /** Names a new space and returns its number. */
  public synchronized int space(String store, String family) {
    if (spaces == Limits.SPACES) {
      scribe.stop("it holds " + spaces + " stores and column families");
      return 0;
    }
    append(records -> records.space(new Space(spaces, store, family)));
    return spaces++;
  }

  /** Keeps the text of a RocksDB store's OPTIONS file. */
  public void options(String store, String text) {
    append(records -> records.options(store, text));
  }

  /** Returns whether it is worth reading the rows that a store holds. */
  public boolean wantsRows() {
    return options.sample() > 0 && active();
  }

  /**
   * Takes a row that a space holds before its first operation. A sample keeps evenly spaced ones.
   */
  public void row(int space, Bytes key, Bytes value) {
    long seen = rows.getAndIncrement();
    if (Math.ceil((seen + 1) * options.sample()) > Math.ceil(seen * options.sample())) {
      call().row(space, key, value);
    }
  }

  /** Says that the rows are not all that a store held. */
  public void lacksRows() {
    append(Records::lacksRows);
  }

  /** Returns this thread's call, empty. Fill it once the application's call has succeeded. */
  public Call call() {
    return calls.get().emptied();
  }

  /** Returns a call that this thread may fill while it makes others. */
  Call longCall() {
    return new Call(this, calls.get().thread());
  }

  /** Counts a call that a trace cannot hold, by its name. */
  public void unknown(String call) {
    if (active()) {
      drain.countNotUnderstood(call);
      flushIfExiting();
    }
  }

  /** Keeps a sentence for the report, once. */
  public void note(String sentence) {
    if (notes.add(sentence)) {
      append(records -> records.note(sentence));
    }
  }

  /** Stops, because the caller could not record a call. */
  public void fail(Throwable cause) {
    scribe.stop("of " + cause);
  }

  /** Writes all that was recorded so far, and marks the trace as whole up to there. */
  public void flush() {
    scribe.flush();
  }

  /** Ends the trace and closes its file. */
  @Override
  public void close() {
    scribe.stop("");
    flush();
  }

  void commit(Records call, int thread) {
    long now = System.nanoTime();
    if (startNanos.get() == NOT_STARTED) {
      startNanos.compareAndSet(NOT_STARTED, now);
    }
    long micros = (now - startNanos.get()) / 1000;
    if (micros > mostMicros) {
      scribe.stop("it reached its limit of " + Quantities.plain(mostMicros / 1e6) + " s");
    } else {
      try {
        added(spool.add(call, micros, thread));
      } catch (OutOfMemoryError e) {
        fail(e);
      }
    }
  }

  void append(Records records) {
    try {
      added(spool.add(records));
    } catch (OutOfMemoryError e) {
      fail(e);
    }
  }

  private void append(Consumer<Records> record) {
    Records records = new Records(256);
    record.accept(records);
    append(records);
  }

  private void added(boolean taken) {
    if (!taken) {
      scribe.stop(Scribe.TOO_SLOW);
    }
    flushIfExiting();
  }

  private void flushAtExit() {
    Runnable exit =
        () -> {
          exiting = true;
          flush();
        };
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(exit, "kvbench-recorder-exit"));
    } catch (IllegalStateException alreadyExiting) {
      exit.run();
    }
  }

  /**
   * The application's own shutdown hooks may go on using its stores, and the JVM ends with them.
   */
  private void flushIfExiting() {
    if (exiting) {
      flush();
    }
  }

  private static void say(String message) {
    System.err.println("kvbench: " + message);
  }
}
