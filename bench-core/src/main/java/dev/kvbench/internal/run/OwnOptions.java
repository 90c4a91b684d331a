package dev.kvbench.internal.run;

import dev.kvbench.api.Engines;
import dev.kvbench.api.KvException;
import dev.kvbench.internal.launch.Launch;
import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;
import dev.kvbench.internal.store.Scratch;
import dev.kvbench.internal.store.StoreSpec;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** Has an engine write a store's options down in its own format. */
public final class OwnOptions {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);

  private OwnOptions() {}

  /** Opens an empty store under {@code parent}, and returns its options file. */
  public static String of(StoreSpec spec, Path parent) throws IOException {
    // Their values would be those of scratch folders.
    Map<String, String> settings = new TreeMap<>(spec.settings());
    settings.keySet().removeAll(spec.folders().keySet());
    StoreSpec inOneFolder = new StoreSpec(spec.engine(), settings, new TreeSet<>(spec.required()));
    try (Scratch scratch = Scratch.under(parent);
        ChildProcess process = Launch.start(spec, List.of("-XX:TieredStopAtLevel=1"))) {
      return process.call(
          new Read(inOneFolder, scratch.path().resolve("store").toString()),
          String.class,
          TIMEOUT,
          new ChildProcess.Listener() {});
    }
  }

  private record Read(StoreSpec spec, String directory) implements Job<String> {
    @Override
    public String run(Link link) throws IOException {
      spec.open(Path.of(directory)).close();
      String glob = Engines.optionsFiles(spec.engine()).orElseThrow();
      TreeSet<Path> files = new TreeSet<>();
      try (DirectoryStream<Path> found = Files.newDirectoryStream(Path.of(directory), glob)) {
        found.forEach(files::add);
      }
      if (files.isEmpty()) {
        throw new KvException(spec.engine() + " wrote no file named like " + glob);
      }
      return Files.readString(files.last());
    }
  }
}
