package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.internal.result.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;

/** Writes a file where nothing is lost by it. */
final class NewFile {
  private NewFile() {}

  /**
   * Writes the text, unless the file has it already.
   *
   * @throws IllegalArgumentException with the remedy, if anything else has the name
   */
  static void write(Path file, String text, String remedy) throws IOException {
    byte[] content = text.getBytes(UTF_8);
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      AtomicFile.write(file, content);
    } else if (!Files.isRegularFile(file)
        || Files.size(file) != content.length
        || !Arrays.equals(Files.readAllBytes(file), content)) {
      throw new IllegalArgumentException(file + " exists and would be lost; " + remedy);
    }
  }
}
