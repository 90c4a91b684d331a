package dev.kvbench.internal.cli;

import dev.kvbench.api.KvException;
import dev.kvbench.internal.contract.Check;
import dev.kvbench.internal.contract.Contract;
import dev.kvbench.internal.launch.Launch;
import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.JobFailure;
import dev.kvbench.internal.process.Link;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.suite.Contender;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * The contract's checks on one contender. They run in a child process, so that an engine that
 * crashes or hangs fails one check and the others still run.
 */
final class ContractRun {
  private static final Duration LEAST_START_TIMEOUT = Duration.ofMinutes(1);

  private final String label;
  private final StoreSpec spec;
  private final String scratch;
  private final Duration timeout;
  private final List<String> rules;

  /**
   * Opens an empty store and lists the checks.
   *
   * @throws IllegalArgumentException if the library or an option will not do
   */
  ContractRun(Contender contender, Path scratch, Duration timeout) {
    this.label = contender.label();
    this.spec = contender.store();
    this.scratch = scratch.toString();
    this.timeout = timeout;
    if (!spec.folders().isEmpty()) {
      throw new IllegalArgumentException(
          label
              + ": the checks open many stores, which cannot share a folder; leave out "
              + String.join(" and ", spec.folders().keySet()));
    }
    try (ChildProcess child = Launch.start(spec, List.of())) {
      Job<String[]> listing = new ListRules(spec, this.scratch);
      Duration patience = Collections.max(List.of(timeout, LEAST_START_TIMEOUT));
      rules =
          List.of(child.call(listing, String[].class, patience, new ChildProcess.Listener() {}));
    } catch (JobFailure e) {
      e.throwIfBadInput(label);
      throw new KvException(label + ": " + e.reason(), e);
    }
  }

  /** Prints each check's outcome as it comes, and returns the number that failed. */
  int tryAll(PrintWriter out) {
    int failures = 0;
    for (int next = 0; next < rules.size(); ) {
      try (ChildProcess child = Launch.start(spec, List.of())) {
        for (; next < rules.size(); next++) {
          Job<Boolean> attempt = new TryRule(spec, scratch, next);
          child.call(attempt, Boolean.class, timeout, new ChildProcess.Listener() {});
          out.println("ok    " + rules.get(next));
        }
      } catch (JobFailure e) {
        out.printf("FAIL  %s%n      %s%n", rules.get(next++), e.reason());
        failures++;
      }
    }
    out.printf("%s: %d passed, %d failed%n", label, rules.size() - failures, failures);
    return failures;
  }

  private record ListRules(StoreSpec spec, String scratch) implements Job<String[]> {
    @Override
    public String[] run(Link link) throws IOException {
      spec.open(Files.createTempDirectory(Path.of(scratch), "probe")).close();
      return Contract.all(spec.engine(), spec.options()).stream()
          .map(Check::name)
          .toArray(String[]::new);
    }
  }

  private record TryRule(StoreSpec spec, String scratch, int number) implements Job<Boolean> {
    @Override
    public Boolean run(Link link) throws IOException {
      try {
        Contract.all(spec.engine(), spec.options()).get(number).run(Path.of(scratch));
        return true;
      } catch (AssertionError e) {
        throw new KvException(String.valueOf(e.getMessage()), e);
      }
    }
  }
}
