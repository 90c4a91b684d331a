package dev.kvbench.internal.trial;

import dev.kvbench.internal.launch.Surrounding;
import dev.kvbench.internal.machine.Memory;
import dev.kvbench.internal.origin.Origins;
import dev.kvbench.internal.result.LatencyLimit;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.PlannedScenario;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs trials, each on a directory of its own, and measures one at a time. */
public final class TrialRunner implements AutoCloseable {
  /** The last attempt stands, so that a machine that is suspended all the time gets through. */
  private static final int MOST_ATTEMPTS = 3;

  /** Keeps a failed trial's output. */
  public interface Logs {
    /** Stores the text and returns its name in the results. */
    String keep(Assignment assignment, String text) throws IOException;
  }

  /**
   * Trials that ran together.
   *
   * @param sharedTime how long they took for a load or a JVM that others can use too
   */
  public record Ended(List<Trial> trials, Duration sharedTime, boolean sliced) {}

  private final Path scratch;
  private final Duration timeout;
  private final Logs logs;
  private final Helpers helpers = new Helpers();
  private final Confinement memory = new Confinement(Memory.here(), helpers);
  private final MeasuredJvms jvms;
  private final Loads loads;
  private final ClassArchives archives;
  private final Map<String, Path> folderByContender = new HashMap<>();
  private final Set<String> unslicedScenarios = new HashSet<>();
  private final Set<String> scenariosThatShareALoad = new HashSet<>();

  /** Makes a runner that works in folders of its own under {@code scratch}. */
  public TrialRunner(Path scratch, Duration timeout, Logs logs) {
    this.scratch = scratch.toAbsolutePath();
    this.timeout = timeout;
    this.logs = logs;
    this.loads = new Loads(this.scratch.resolve("loads"));
    this.archives = new ClassArchives(this.scratch.resolve("classes"));
    this.jvms = new MeasuredJvms(archives);
  }

  /**
   * Opens an empty store. An engine that merely fails gives nothing here; its trials will say why.
   *
   * @throws IllegalArgumentException if it refuses a setting
   */
  public Optional<EngineFacts> probe(String label, StoreSpec spec) throws IOException {
    return helpers.probe(label, spec, folderOf(label), timeout);
  }

  /** Spends a few seconds to make every later trial of these contenders start sooner. */
  public void archiveClasses(List<Contender> contenders, PlannedScenario any) throws IOException {
    archives.make(contenders.stream().collect(Collectors.toMap(Contender::label, any::storeOf)));
  }

  /** Returns those with a load, in groups whose loads are the same. */
  public Collection<List<PlannedScenario>> byLoad(List<PlannedScenario> scenarios) {
    return scenarios.stream()
        .filter(planned -> planned.scenario().load() != null)
        .collect(
            Collectors.groupingBy(
                planned ->
                    List.of(
                        planned.settingsIdentity(),
                        Origins.of(planned.scenario(), 0, shared()).loadIdentity())))
        .values();
  }

  /**
   * Lets these scenarios start from copies of one load in each repeat, where theirs is the same. So
   * do the trials of a search.
   */
  public void shareLoads(List<PlannedScenario> scenarios) {
    byLoad(scenarios).stream()
        .filter(group -> group.size() > 1 || LatencyLimit.of(group.get(0).parameters()).isPresent())
        .flatMap(List::stream)
        .forEach(planned -> scenariosThatShareALoad.add(planned.name()));
  }

  /** Lets the brief ones among these scenarios take over one another's JVMs. */
  public void shareJvms(List<PlannedScenario> scenarios) {
    jvms.share(scenarios);
  }

  /** Gives up the loads and the JVMs that were kept only to save time. */
  public void makeRoom() throws IOException {
    jvms.close();
    loads.trimTo(0);
  }

  /**
   * Runs trials of one scenario. They load, warm up and are checked side by side, and are measured
   * in turns. Whatever an engine does, the result is a trial that says so.
   *
   * @throws Stopped if the thread is interrupted
   */
  public Ended run(List<Assignment> together, Activity activity) throws IOException {
    return run(together, List.of(), activity);
  }

  /** Runs one trial with one more thing around its measured process. */
  public Trial run(Assignment alone, Surrounding more, Activity activity) throws IOException {
    return run(List.of(alone), List.of(more), activity).trials().get(0);
  }

  private Ended run(List<Assignment> together, List<Surrounding> more, Activity activity)
      throws IOException {
    PlannedScenario planned = together.get(0).planned();
    for (int attempt = 1; ; attempt++) {
      helpers.endLargeOnes();
      loads.trim();
      Attempt.Terms terms =
          new Attempt.Terms(
              helpers,
              memory,
              loads,
              jvms,
              logs,
              more,
              timeout,
              planned.reusesLoad() || scenariosThatShareALoad.contains(planned.name()),
              slicing(together),
              attempt < MOST_ATTEMPTS);
      Floor floor = new Floor(Runtime.getRuntime().availableProcessors());
      List<Attempt> attempts = new ArrayList<>();
      for (Assignment each : together) {
        String prefix = together.size() > 1 ? each.contender().label() + ": " : "";
        attempts.add(
            new Attempt(each, setup(each), terms, floor.seat(), new Voice(activity, prefix)));
      }
      try {
        Duration patience = activity.patience().orElse(null);
        List<Trial> trials =
            patience == null
                ? SideBySide.call(attempts)
                : SideBySide.within(patience, attempts).orElseGet(() -> cutOff(together, patience));
        Duration shared = Collections.max(attempts.stream().map(Attempt::sharedTime).toList());
        return new Ended(trials, shared, terms.slicing() != Slicing.NONE);
      } catch (Spoiled e) {
        if (e instanceof Restless) {
          unslicedScenarios.add(planned.name());
        }
        activity.notice(e.getMessage() + ", so it is repeated");
      }
    }
  }

  @Override
  public void close() {
    jvms.close();
    memory.close();
    helpers.close();
  }

  private Slicing slicing(List<Assignment> together) {
    PlannedScenario planned = together.get(0).planned();
    return planned.isUnbroken() || unslicedScenarios.contains(planned.name())
        ? Slicing.NONE
        : Slicing.of(
            setup(together.get(0)).origin(), together.stream().map(Assignment::store).toList());
  }

  private static List<Trial> cutOff(List<Assignment> together, Duration patience) {
    String reason = "it had not ended after " + patience.toSeconds() + " s";
    return together.stream().map(each -> each.failed(Status.TIMEOUT, reason, null, null)).toList();
  }

  private Setup setup(Assignment assignment) {
    return new Setup(
        assignment.store(),
        assignment.planned().scenario(),
        assignment.seed(),
        folderOf(assignment.contender().label()).toString(),
        shared().toString());
  }

  private Path folderOf(String contender) {
    Path next = scratch.resolve("trial-" + (folderByContender.size() + 1));
    return folderByContender.computeIfAbsent(contender, label -> next);
  }

  private Path shared() {
    return scratch.resolve("shared");
  }

  /** Lets one of several trials speak to a listener that expects one thread at a time. */
  private record Voice(Activity listener, String prefix) implements Activity {
    @Override
    public void report(String step, double share) {
      synchronized (listener) {
        listener.report(step, share);
      }
    }

    @Override
    public void notice(String text) {
      synchronized (listener) {
        listener.notice(prefix + text);
      }
    }
  }
}
