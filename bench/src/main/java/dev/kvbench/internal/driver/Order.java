package dev.kvbench.internal.driver;

import dev.kvbench.internal.report.compare.Gate;
import dev.kvbench.internal.report.model.Goal;
import dev.kvbench.internal.result.LatencyLimit;
import dev.kvbench.internal.result.Shard;
import dev.kvbench.internal.run.RunOptions;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.suite.Request;
import dev.kvbench.internal.suite.Suite;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is asked of a run, with the defaults. {@link Request} and {@link RunOptions} explain the
 * parts.
 */
public final class Order {
  public final Suite suite;
  public Values overrides = Values.NONE;
  public List<String> engines = List.of();
  public final List<String> settings = new ArrayList<>();
  public @Nullable String baseline;
  public List<String> only = List.of();
  public double scale = 1;
  public long seed = Request.USUAL_SEED;
  public @Nullable Integer repeats;
  public @Nullable Double precision;
  public @Nullable Integer mostRepeats;
  public @Nullable Duration budget;

  /** When the budget began to run, by {@link System#nanoTime}. */
  public long startNanos = System.nanoTime();

  public @Nullable Double margin;
  public @Nullable LatencyLimit slo;
  public Gate gate = Gate.NONE;
  public Path dbPath = Path.of(".");
  public boolean profile;
  public Duration timeout = Duration.ofMinutes(2);
  public @Nullable Shard shard;
  public boolean resume;

  /** Null unless the run is to tune. */
  public @Nullable Goal goal;

  public final List<String> searches = new ArrayList<>();
  public boolean searchesOnly;
  public @Nullable Long mostMemoryBytes;

  public List<String> command = List.of();

  /** Asks for a suite as it stands. */
  public Order(Suite suite) {
    this.suite = suite;
  }
}
