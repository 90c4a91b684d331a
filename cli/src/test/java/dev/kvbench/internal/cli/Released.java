package dev.kvbench.internal.cli;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What the last release made. {@code src/released/renew.sh} says how. */
final class Released {
  private Released() {}

  /** Copies a file or a folder of the fixtures into {@code folder}, and returns the copy. */
  static Path unpack(String name, Path folder) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(Path.of("../src/released/fixtures.zip"));
        Stream<Path> entries = Files.walk(zip.getPath(name))) {
      for (Path entry : entries.toList()) {
        Path copy = folder.resolve(entry.toString());
        Files.createDirectories(copy.getParent());
        Files.copy(entry, copy);
      }
    }
    return folder.resolve(name);
  }
}
