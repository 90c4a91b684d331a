package dev.kvbench.api;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Turns an engine's copy of its files into a store. Until the copy is whole and on disk, the
 * folder's marker says that it is unfinished, so that a crash leaves nothing that opens with rows
 * missing.
 */
final class BackupFolder {
  private static final String PARTIAL = "kvbench-partial";

  private BackupFolder() {}

  /** Has {@code copying} make a folder of files at the path that it is given. */
  static void fill(Path target, Path store, String engine, Consumer<Path> copying) {
    try {
      check(target, store);
      DirectoryLock lock = DirectoryLock.acquire(target);
      try {
        lock.markUnfinished();
        Path partial = lock.directory().resolve(PARTIAL);
        copy(partial, copying);
        moveUp(partial);
        shielded(target, () -> lock.markFinished(engine));
      } finally {
        lock.release();
      }
    } catch (IOException e) {
      throw failure(target, e);
    }
  }

  private static KvException failure(Path target, IOException cause) {
    return new KvException("cannot back up into " + target + ": " + cause, cause);
  }

  /** An interrupt would close the channel that is being forced. */
  private static void shielded(Path target, Forcing forcing) {
    Interrupts.shielded(
        () -> {
          try {
            forcing.run();
            return true;
          } catch (IOException e) {
            throw failure(target, e);
          }
        });
  }

  private static void check(Path target, Path store) throws IOException {
    Path absolute = target.toAbsolutePath();
    Path existing = absolute;
    while (!Files.exists(existing)) {
      existing = requireNonNull(existing.getParent());
    }
    if (existing
        .toRealPath()
        .resolve(existing.relativize(absolute))
        .normalize()
        .startsWith(store)) {
      throw new KvException(
          "cannot back up into " + target + ": it is the store's own directory, or inside it");
    }
    if (Files.isDirectory(target) && !children(target).isEmpty()) {
      throw new KvException("cannot back up into " + target + ": it is not empty");
    }
  }

  /** A failure leaves the target empty, ready for another try. */
  private static void copy(Path partial, Consumer<Path> copying) {
    try {
      copying.accept(partial);
      shielded(partial, () -> force(partial));
    } catch (RuntimeException failure) {
      try {
        for (Path file : deepestFirst(partial)) {
          Files.delete(file);
        }
        Files.delete(partial.resolveSibling(DirectoryLock.FILE));
      } catch (IOException e) {
        failure.addSuppressed(e);
      }
      throw failure;
    }
  }

  private static void force(Path partial) throws IOException {
    // An engine that copies its whole directory brings the store's marker along.
    Files.deleteIfExists(partial.resolve(DirectoryLock.FILE));
    for (Path file : deepestFirst(partial)) {
      try (FileChannel channel = FileChannel.open(file)) {
        channel.force(true);
      }
    }
  }

  private static void moveUp(Path partial) throws IOException {
    if (!Files.exists(partial)) {
      return;
    }
    for (Path file : children(partial)) {
      Files.move(file, partial.resolveSibling(file.getFileName()));
    }
    Files.delete(partial);
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  private static List<Path> deepestFirst(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files.sorted(Comparator.reverseOrder()).toList();
    }
  }

  private interface Forcing {
    void run() throws IOException;
  }
}
