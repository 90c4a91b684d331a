package dev.kvbench.internal.result;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Replaces a file so that a reader, or a crash, finds either all of the old or all of the new. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Writes {@code content} to disk and then gives it the name {@code file}. */
  public static void write(Path file, byte[] content) throws IOException {
    Path partial = file.resolveSibling("." + file.getFileName() + ".partial");
    try {
      try (FileOutputStream out = new FileOutputStream(partial.toFile())) {
        out.write(content);
        out.getFD().sync();
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
