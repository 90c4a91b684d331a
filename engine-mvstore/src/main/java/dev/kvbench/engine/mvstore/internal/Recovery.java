package dev.kvbench.engine.mvstore.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kvbench.api.KvException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.h2.mvstore.MVStore;

/**
 * Finds the last commit of a file that was not closed. MVStore 2.5.252's own recovery misses it if
 * it went into a gap that the commit before did not predict, since the header then names the one
 * before.
 */
final class Recovery {
  private static final int HEADER_BYTES = 4096;

  private Recovery() {}

  /** Searches the whole file and closes it, so that the header names its newest whole commit. */
  static void ifNeeded(Path file) {
    if (Files.exists(file) && !header(file).contains(",clean:1")) {
      // The store must not stay in this mode, which reads a damaged page as an empty one.
      new MVStore.Builder()
          .fileName(SteadyFile.nameOf(file))
          .autoCommitDisabled()
          .recoveryMode()
          .open()
          .close();
    }
  }

  private static String header(Path file) {
    // Unlike a channel, this stream works on a thread that has been interrupted.
    try (InputStream in = new FileInputStream(file.toFile())) {
      return new String(in.readNBytes(HEADER_BYTES), ISO_8859_1);
    } catch (IOException e) {
      throw new KvException("MVStore cannot read " + file + ": " + e, e);
    }
  }
}
