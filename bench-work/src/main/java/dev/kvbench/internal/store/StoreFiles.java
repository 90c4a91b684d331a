package dev.kvbench.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/** The files under one of kvbench's own folders. Links are never followed. */
public final class StoreFiles {
  /** Something done to a file, which a live store may delete at any moment. */
  public interface Action {
    /** Does it. */
    void on(Path path) throws IOException;
  }

  private StoreFiles() {}

  /** Returns their allocated blocks in bytes, which Java's file API does not offer, if known. */
  public static @Nullable Long allocatedBytes(Path folder) {
    try {
      Process du =
          new ProcessBuilder("du", "-sk", folder.toAbsolutePath().toString())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      String text = new String(du.getInputStream().readAllBytes(), UTF_8);
      return du.onExit().join().exitValue() == 0
          ? Long.parseLong(text.split("\\s", 2)[0]) << 10
          : null;
    } catch (IOException e) {
      return null;
    }
  }

  /** Writes their dirty pages out, so that this does not happen during a measurement. */
  public static void sync(Path folder) throws IOException {
    forEach(folder, StoreFiles::force);
  }

  /** Does something to each. */
  public static void forEach(Path folder, Action action) throws IOException {
    walk(folder, action, directory -> {});
  }

  /** Deletes the folder and all in it, if it exists. */
  public static void delete(Path folder) throws IOException {
    walk(folder, Files::deleteIfExists, Files::deleteIfExists);
  }

  private static void force(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      channel.force(false);
    } catch (NoSuchFileException e) {
      // A compaction has just removed it, which leaves nothing to write.
    }
  }

  private static void walk(Path folder, Action onFile, Action afterFolder) throws IOException {
    Files.walkFileTree(
        folder,
        new SimpleFileVisitor<Path>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            onFile.on(file);
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure)
              throws IOException {
            if (failure instanceof NoSuchFileException) {
              return FileVisitResult.CONTINUE;
            }
            throw failure;
          }

          @Override
          public FileVisitResult postVisitDirectory(Path directory, @Nullable IOException failure)
              throws IOException {
            afterFolder.on(directory);
            return FileVisitResult.CONTINUE;
          }
        });
  }
}
