package dev.kvbench.internal.store;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.KvException;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.ObjectStorage;
import dev.kvbench.api.internal.OwnPrefix;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The prefix that a store has in an object store. A note beside the store names it before anything
 * is written there, so that any process finds it again, even after a run was killed.
 */
final class PrefixNotes {
  private static final String SUFFIX = ".kvbench-prefix";
  private static final String ENGINE = "kvbench.engine";

  private PrefixNotes() {}

  /** Returns the options with the store's own prefix in place of the user's, if they have one. */
  static StoreOptions apply(Path store, String engine, StoreOptions options) {
    try {
      Optional<OwnPrefix> own = read(of(store));
      if (own.isEmpty()) {
        own = OwnPrefix.under(engine, options);
        if (own.isPresent()) {
          write(of(store), engine, options, own.get());
        }
      }
      return own.map(prefix -> prefix.applyTo(options)).orElse(options);
    } catch (IOException e) {
      throw new KvException("cannot note the prefix of " + store + ": " + e, e);
    }
  }

  /** Returns where a store's note is, if it has one. */
  static Path of(Path store) {
    return store.toAbsolutePath().resolveSibling(store.getFileName() + SUFFIX);
  }

  /** Returns the prefix that a file names, if it is a note. */
  static Optional<OwnPrefix> read(Path file) throws IOException {
    if (!file.toString().endsWith(SUFFIX) || !Files.isRegularFile(file)) {
      return Optional.empty();
    }
    Properties note = new Properties();
    try (InputStream in = Files.newInputStream(file)) {
      note.load(in);
    }
    String engine = String.valueOf(note.remove(ENGINE));
    StoreOptions options = StoreOptions.defaults();
    for (String name : note.stringPropertyNames()) {
      options = options.with(name, note.getProperty(name));
    }
    return OwnPrefix.at(engine, options, note.getProperty(ObjectStorage.OPTION, ""));
  }

  /**
   * Deletes what a file names, if it is a note. A server that is away may come back, so the note
   * then moves up to a scratch folder that outlives {@code doomed}. Without one, the user is told.
   */
  static void clear(Path file, Path doomed) throws IOException {
    Optional<OwnPrefix> prefix = read(file);
    try {
      prefix.ifPresent(OwnPrefix::delete);
    } catch (KvException | IllegalArgumentException e) {
      Optional<Path> scratch =
          Stream.iterate(doomed.toAbsolutePath().getParent(), it -> it != null, Path::getParent)
              .filter(Scratch::isOne)
              .findFirst();
      if (scratch.isPresent()) {
        Files.move(file, scratch.get().resolve(UUID.randomUUID() + SUFFIX));
      } else {
        String left = prefix.orElseThrow().url() + " is left for you to delete: " + e.getMessage();
        System.err.println("kvbench: " + Names.oneLine(left));
      }
    }
  }

  private static void write(Path file, String engine, StoreOptions options, OwnPrefix prefix)
      throws IOException {
    Properties note = new Properties();
    options.engineOptions().forEach((name, text) -> note.setProperty(Names.normalise(name), text));
    note.setProperty(ObjectStorage.OPTION, prefix.url());
    note.setProperty(ENGINE, engine);
    Files.createDirectories(requireNonNull(file.getParent()));
    try (OutputStream out = Files.newOutputStream(file)) {
      note.store(out, null);
    }
  }
}
