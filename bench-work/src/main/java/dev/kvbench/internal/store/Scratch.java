package dev.kvbench.internal.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder of kvbench's own under the user's. Nothing outside it is ever deleted. */
public final class Scratch implements AutoCloseable {
  private static final String PREFIX = "kvbench-scratch-";
  private static final String MARKER = ".kvbench-scratch";

  private final Path folder;

  private Scratch(Path folder) {
    this.folder = folder;
  }

  /** Makes a new one under {@code parent}, which is made too if need be. */
  public static Scratch under(Path parent) {
    return under(parent, "--db-path");
  }

  /** The same, for a parent that {@code setting} named. */
  static Scratch under(Path parent, String setting) {
    if (Files.exists(parent) && !Files.isDirectory(parent)) {
      throw new IllegalArgumentException(setting + " " + parent + " is a file, not a folder");
    }
    try {
      Path folder =
          Files.createTempDirectory(
                  Files.isDirectory(parent) ? parent : Files.createDirectories(parent), PREFIX)
              .toAbsolutePath();
      Files.createFile(folder.resolve(MARKER));
      return new Scratch(folder);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "cannot make a scratch folder in "
              + parent.toAbsolutePath()
              + " ("
              + e
              + "); choose another with "
              + setting,
          e);
    }
  }

  /** Deletes one that a killed run left behind, if that is what {@code folder} still is. */
  public static void clearLeftover(Path folder) throws IOException {
    if (isOne(folder)) {
      StoreFiles.delete(folder);
    }
  }

  static boolean isOne(Path folder) {
    return String.valueOf(folder.getFileName()).startsWith(PREFIX)
        && Files.exists(folder.resolve(MARKER));
  }

  /** Returns the folder. */
  public Path path() {
    return folder;
  }

  @Override
  public void close() throws IOException {
    StoreFiles.delete(folder);
  }
}
