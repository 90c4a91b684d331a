package dev.kvbench.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.internal.result.Outputs;
import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.store.Scratch;
import dev.kvbench.internal.trial.Assignment;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/**
 * The folder that gets a run's results. One run at a time holds it, and none overwrites another.
 */
public final class OutFolder implements AutoCloseable {
  private static final String STATE = ".kvbench-run";

  private final Path folder;
  private final boolean created;

  /** Locked while the run lives; it holds the path of the run's scratch folder. */
  private final FileChannel state;

  private OutFolder(Path folder, boolean created, FileChannel state) {
    this.folder = folder;
    this.created = created;
    this.state = state;
  }

  /** Returns a folder name under {@code parent} that no run has taken. */
  public static Path dated(Path parent) {
    String stamp =
        LocalDateTime.now(ZoneId.systemDefault())
            .format(DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT));
    Path folder = parent.resolve(stamp);
    for (int number = 2; Files.exists(folder); number++) {
      folder = parent.resolve(stamp + "-" + number);
    }
    return folder;
  }

  /**
   * Takes a folder.
   *
   * @throws IllegalArgumentException if another run holds it, or it has results and {@code resume}
   *     is false
   */
  public static OutFolder claim(Path folder, boolean resume) throws IOException {
    boolean created = !Files.exists(folder);
    if (!created && !Files.isDirectory(folder)) {
      throw new IllegalArgumentException("--out " + folder + " is a file, not a folder");
    }
    FileChannel state;
    try {
      state =
          FileChannel.open(
              (created ? Files.createDirectories(folder) : folder).resolve(STATE),
              StandardOpenOption.CREATE,
              StandardOpenOption.READ,
              StandardOpenOption.WRITE);
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot write to --out " + folder + ": " + e, e);
    }
    if (!lock(state)) {
      state.close();
      throw new IllegalArgumentException(
          "another kvbench is writing to " + folder + "; choose another --out");
    }
    OutFolder out = new OutFolder(folder, created, state);
    Optional<String> taken =
        Outputs.ALL.stream().filter(name -> Files.exists(folder.resolve(name))).findFirst();
    if (taken.isPresent() && !(resume && Files.exists(out.resultsFile()))) {
      out.close();
      throw new IllegalArgumentException(
          folder
              + " already holds "
              + taken.get()
              + "; choose another --out, or go on with a run by --resume");
    }
    return out;
  }

  private static boolean lock(FileChannel state) throws IOException {
    try {
      return state.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisJvm) {
      return false;
    }
  }

  /** Returns the folder. */
  public Path path() {
    return folder;
  }

  Path resultsFile() {
    return folder.resolve(ResultsFile.NAME);
  }

  /** Deletes the scratch folder of a killed run, and notes this run's. */
  void replaceScratch(Scratch scratch) throws IOException {
    ByteBuffer earlier = ByteBuffer.allocate(8192);
    state.read(earlier, 0);
    Scratch.clearLeftover(Path.of(UTF_8.decode(earlier.flip()).toString()));
    state.truncate(0).write(UTF_8.encode(scratch.path().toString()), 0);
    state.force(false);
  }

  /** Stores a failed trial's output under a new name, and returns that. */
  synchronized String keepLog(Assignment assignment, String text) throws IOException {
    String stem =
        (assignment.planned().name() + "-" + assignment.contender().label())
            .replaceAll("[^A-Za-z0-9=-]+", "_");
    String base =
        "logs/" + stem.substring(0, Math.min(stem.length(), 150)) + "-" + assignment.repeat();
    String name = base + ".log";
    for (int number = 2; Files.exists(folder.resolve(name)); number++) {
      name = base + "." + number + ".log";
    }
    Files.createDirectories(folder.resolve("logs"));
    Files.writeString(folder.resolve(name), text);
    return name;
  }

  /** Copies the logs of trials from beside their results file. */
  public void copyLogs(Path resultsFile, List<Trial> trials) throws IOException {
    for (Trial trial : trials) {
      String log = trial.log();
      if (log != null
          && log.matches("logs/[^/]+")
          && Files.isRegularFile(resultsFile.resolveSibling(log))
          && !Files.exists(folder.resolve(log))) {
        Files.createDirectories(folder.resolve("logs"));
        Files.copy(resultsFile.resolveSibling(log), folder.resolve(log));
      }
    }
  }

  /** Releases the folder, and takes back what it made if no results came. */
  @Override
  public void close() throws IOException {
    try (state) {
      if (!Files.exists(resultsFile())) {
        Files.deleteIfExists(folder.resolve(STATE));
        if (created
            && Objects.requireNonNullElse(folder.toFile().list(), new String[] {""}).length == 0) {
          Files.delete(folder);
        }
      }
    }
  }
}
