package dev.kvbench.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.KvException;
import dev.kvbench.api.internal.OwnPrefix;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The files under one of kvbench's own folders, with those that its stores keep in {@link
 * OutsideFolders}. No other link is followed.
 */
public final class StoreFiles {
  private static final Pattern SIZE = Pattern.compile("^(\\d+)\\t/", Pattern.MULTILINE);

  /** Something done to a file, which a live store may delete at any moment. */
  public interface Action {
    /** Does it. */
    void on(Path path) throws IOException;
  }

  private StoreFiles() {}

  /** Returns those of a store's directory and its outside folders that exist. */
  public static List<Path> folders(Path store) throws IOException {
    List<Path> folders = new ArrayList<>(List.of(store.toAbsolutePath()));
    if (Files.isDirectory(OutsideFolders.links(store))) {
      try (DirectoryStream<Path> links = Files.newDirectoryStream(OutsideFolders.links(store))) {
        for (Path link : links) {
          OutsideFolders.behind(link).ifPresent(folders::add);
        }
      }
    }
    return folders.stream().filter(Files::isDirectory).toList();
  }

  /**
   * Returns their allocated blocks in bytes, which Java's file API does not offer, if known. For a
   * store in a bucket it is the size there.
   */
  public static @Nullable Long allocatedBytes(Path folder) {
    if (Files.exists(PrefixNotes.of(folder))) {
      return objectBytes(folder).orElse(null);
    }
    try {
      List<String> command =
          new ArrayList<>(List.of("du", "-sk", folder.toAbsolutePath().toString()));
      folders(folder).stream().skip(1).forEach(outside -> command.add(outside.toString()));
      Process du =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
      String text = new String(du.getInputStream().readAllBytes(), UTF_8);
      return du.onExit().join().exitValue() == 0
          ? SIZE.matcher(text).results().mapToLong(size -> Long.parseLong(size.group(1))).sum()
              << 10
          : null;
    } catch (IOException e) {
      return null;
    }
  }

  /** Returns the size of a store's objects, if it is in a bucket whose server answers. */
  public static Optional<Long> objectBytes(Path store) {
    try {
      return PrefixNotes.read(PrefixNotes.of(store)).map(OwnPrefix::bytes);
    } catch (IOException | KvException e) {
      return Optional.empty();
    }
  }

  /** Writes their dirty pages out, so that this does not happen during a measurement. */
  public static void sync(Path folder) throws IOException {
    forEach(folder, StoreFiles::force);
  }

  /** Does something to each that is a plain file. */
  public static void forEach(Path folder, Action action) throws IOException {
    walk(
        folder,
        file -> {
          if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            action.on(file);
          }
        },
        directory -> {});
  }

  /** Deletes the folder and all in it, if it exists, and its stores' objects in a bucket. */
  public static void delete(Path folder) throws IOException {
    Action delete =
        file -> {
          PrefixNotes.clear(file, folder);
          Files.deleteIfExists(file);
        };
    walk(folder, delete, Files::deleteIfExists);
    delete.on(PrefixNotes.of(folder));
  }

  private static void force(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      channel.force(false);
    } catch (NoSuchFileException e) {
      // A compaction has just removed it, which leaves nothing to write.
    }
  }

  private static void walk(Path folder, Action onFile, Action afterFolder) throws IOException {
    walkTree(folder, onFile, afterFolder);
    walkTree(OutsideFolders.links(folder), onFile, afterFolder);
  }

  private static void walkTree(Path folder, Action onFile, Action afterFolder) throws IOException {
    Files.walkFileTree(
        folder,
        new SimpleFileVisitor<Path>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            Optional<Path> outside = OutsideFolders.behind(file);
            if (outside.isPresent()) {
              walkTree(outside.get(), onFile, afterFolder);
            }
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
