package dev.kvbench.internal.formats;

import dev.kvbench.internal.trace.BadTrace;
import dev.kvbench.internal.trace.TraceListener;
import dev.kvbench.internal.trace.TraceReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Opens a trace of any format, which it tells by the content and not by the name. */
public final class Traces {
  private Traces() {}

  /**
   * Tells the listener of all that a file holds, and returns the name of its format.
   *
   * @throws IllegalArgumentException with the file, the place and the cause, if it cannot be read
   */
  public static String read(Path file, TraceListener listener) {
    if (Files.isDirectory(file)) {
      throw new BadTrace(file + ": is a folder, not a trace");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, listener);
    } catch (BadTrace e) {
      throw e.at(file.toString());
    } catch (NoSuchFileException e) {
      throw new BadTrace(file + ": no such file");
    } catch (AccessDeniedException e) {
      throw new BadTrace(file + ": permission denied");
    } catch (IOException e) {
      throw new BadTrace(file + ": cannot be read: " + e.getMessage());
    }
  }

  static String read(InputStream in, TraceListener listener) throws IOException {
    try (Content content = new Content(in)) {
      byte[] start = content.start();
      if (start.length == 0) {
        throw new BadTrace("is empty");
      }
      if (TraceReader.recognises(start)) {
        TraceReader.read(content, listener);
        return "kvbench";
      }
      Import to = new Import(listener);
      String format =
          RocksDbTrace.recognises(start)
              ? new RocksDbTrace(content, to).read()
              : CsvFile.read(content, start, to);
      to.finish();
      return format;
    }
  }
}
