package dev.kvbench.internal.formats;

import dev.kvbench.internal.trace.BadTrace;
import dev.kvbench.internal.trace.TraceListener;
import dev.kvbench.internal.trace.TraceReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens a trace of any format. */
public final class Traces {
  private Traces() {}

  /**
   * Tells the listener of all that a file holds, and returns the name of its format.
   *
   * @throws IllegalArgumentException with the place and the cause, if it cannot be read
   */
  public static String read(Path file, TraceListener listener) {
    try (InputStream in = Files.newInputStream(file)) {
      TraceReader.read(in, listener);
      return "kvbench";
    } catch (BadTrace e) {
      throw e.at(file.toString());
    } catch (IOException e) {
      throw new BadTrace(file + ": cannot be read: " + e);
    }
  }
}
