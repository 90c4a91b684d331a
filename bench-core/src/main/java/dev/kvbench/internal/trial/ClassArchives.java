package dev.kvbench.internal.trial;

import dev.kvbench.internal.launch.Launch;
import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.JobFailure;
import dev.kvbench.internal.process.JvmCommand;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.store.StoreFiles;
import dev.kvbench.internal.store.StoreSpec;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;

/**
 * For each contender, the JVM's archive of the classes that a trial loads. A JVM that maps one
 * starts in about half the time. Where none can be made, trials start without.
 */
final class ClassArchives {
  /** A trial that takes the common paths, and no time. */
  private static final Scenario SAMPLE =
      ScenarioBuilder.of(
          "load=false keys=100 operations=100 batch-size=10 threads=2 closing-scan=true",
          new Outline.Step("sample", Mix.parse("get=1,put=1,delete=1,range=1"), Values.NONE));

  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final String SILENT = "-Xlog:cds*=off";

  private final Path folder;
  private final Map<String, Path> byContender = new ConcurrentHashMap<>();

  ClassArchives(Path folder) {
    this.folder = folder;
  }

  /** Makes them side by side, for the stores of these contenders. */
  void make(Map<String, StoreSpec> stores) throws IOException {
    // A JVM archives only the classes of jars, and takes the separator for that of two archives.
    if (folder.toString().contains(File.pathSeparator)
        || new JvmCommand()
            .classPath().stream().anyMatch(entry -> Files.isDirectory(Path.of(entry)))) {
      return;
    }
    List<Callable<Boolean>> tasks = new ArrayList<>();
    stores.forEach((label, store) -> tasks.add(() -> make(label, store)));
    // An archive is in the RSS, so all contenders have one or none has.
    if (SideBySide.call(tasks).contains(false)) {
      byContender.clear();
    }
    StoreFiles.sync(folder);
  }

  /** Returns the options that make a contender's JVM use its archive. */
  List<String> options(String label) {
    Path archive = byContender.get(label);
    return archive == null ? List.of() : List.of("-XX:SharedArchiveFile=" + archive, SILENT);
  }

  private boolean make(String label, StoreSpec store) throws IOException {
    Path own = Files.createTempDirectory(Files.createDirectories(folder), "");
    Path archive = own.resolve("classes.jsa");
    Path trial = own.resolve("trial");
    List<String> options = new ArrayList<>(Heap.options(store, SAMPLE));
    options.addAll(List.of("-XX:ArchiveClassesAtExit=" + archive, "-XX:TieredStopAtLevel=1"));
    try (ChildProcess process = Launch.start(store, options)) {
      Setup setup = new Setup(store, SAMPLE, 0, trial.toString(), trial.toString());
      process.call(
          new MeasureJob(setup, Slicing.BREAKS),
          Measurement.class,
          TIMEOUT,
          new ChildProcess.Listener() {});
      byContender.put(label, archive);
      return process.end(TIMEOUT) && Files.exists(archive);
    } catch (JobFailure e) {
      return false;
    } finally {
      StoreFiles.delete(trial);
    }
  }
}
