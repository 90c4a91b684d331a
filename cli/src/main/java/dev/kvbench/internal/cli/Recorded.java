package dev.kvbench.internal.cli;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.formats.Traces;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.TraceListener;
import dev.kvbench.internal.trace.Value;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Says what a recording left, and what to do next. */
final class Recorded implements TraceListener {
  private final List<String> notes = new ArrayList<>();
  private long operations;
  private long rows;

  private Recorded() {}

  /** Never throws: the exit code is the application's. */
  static void report(List<Path> files, boolean sizesOnly, PrintWriter err) {
    Path busiest = null;
    long most = 0;
    for (Path file : files) {
      long operations = new Recorded().read(file, err);
      if (operations > most) {
        most = operations;
        busiest = file;
      }
    }
    if (files.isEmpty()) {
      err.println(
          "kvbench: nothing was recorded. No JVM of Java 17 or newer that got JAVA_TOOL_OPTIONS"
              + " opened a RocksDB or a KvStore before the command ended. For a service or a"
              + " container, see --write-agent.");
      return;
    }
    err.println(
        "A trace holds your "
            + (sizesOnly ? "keys, but not your values" : "keys and values")
            + ". Only you can read the file.");
    err.println(
        busiest == null
            ? "kvbench: no operation was recorded, so there is nothing to replay"
            : "Next: "
                + Formats.command(
                    List.of("--trace", busiest.toString(), "-e", "tidesdb,lmdb,rocksdb")));
  }

  private long read(Path file, PrintWriter err) {
    try {
      Traces.read(file, this);
    } catch (RuntimeException e) {
      notes.add(String.valueOf(e.getMessage()));
    }
    err.printf(
        "Recorded %s and %s in %s (%s).%n",
        Formats.count(operations, "operation"),
        Formats.count(rows, "earlier row"),
        file,
        Formats.bytes((double) file.toFile().length()));
    notes.forEach(note -> err.println("note: " + Names.oneLine(note)));
    return operations;
  }

  @Override
  public void row(int space, Bytes key, Value value) {
    rows++;
  }

  @Override
  public void event(Event event) {
    operations++;
  }

  @Override
  public void note(String sentence) {
    notes.add(sentence);
  }
}
