package dev.kvbench.internal.store;

import dev.kvbench.api.KvException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The folders that a store has outside its directory, such as one for its log. Each is in a scratch
 * folder under the one that the user named. Links beside the store lead to them, so that any
 * process finds them again, even after a run was killed.
 */
final class OutsideFolders {
  private static final String SUFFIX = ".kvbench-outside";

  private OutsideFolders() {}

  /** Returns a store's folder for an option, which is made under {@code parent} if it is new. */
  static Path of(Path store, String option, Path parent) {
    Path link = links(store).resolve(option);
    try {
      if (!Files.isSymbolicLink(link)) {
        Files.createDirectories(links(store));
        Files.createSymbolicLink(link, Scratch.under(parent, option).path());
      }
      return Files.createDirectories(Files.readSymbolicLink(link).resolve("files"));
    } catch (IOException e) {
      throw new KvException("cannot make a folder for " + option + " in " + parent + ": " + e, e);
    }
  }

  /** Returns the folder that holds a store's links, if it has any. */
  static Path links(Path store) {
    return store.resolveSibling(store.getFileName() + SUFFIX);
  }

  /** Returns where a file leads, if it is one of these links and that is still a scratch folder. */
  static Optional<Path> behind(Path file) throws IOException {
    return String.valueOf(file.getParent()).endsWith(SUFFIX) && Files.isSymbolicLink(file)
        ? Optional.of(Files.readSymbolicLink(file)).filter(Scratch::isOne)
        : Optional.empty();
  }
}
