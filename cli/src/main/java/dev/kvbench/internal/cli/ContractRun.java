package dev.kvbench.internal.cli;

import dev.kvbench.api.KvException;
import dev.kvbench.api.internal.Names;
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
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
  private final List<Rule> rules;

  /**
   * Opens an empty store and lists the checks that {@code only} asks for.
   *
   * @throws IllegalArgumentException if the library, an option or {@code only} will not do
   */
  ContractRun(Contender contender, Path scratch, Duration timeout, List<String> only) {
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
      Job<Rule[]> listing = new ListRules(spec, this.scratch);
      Duration patience = Collections.max(List.of(timeout, LEAST_START_TIMEOUT));
      List<Rule> all =
          List.of(child.call(listing, Rule[].class, patience, new ChildProcess.Listener() {}));
      List<String> chosen = RuleChoice.of(only, all.stream().map(Rule::name).toList());
      rules = all.stream().filter(rule -> chosen.contains(rule.name())).toList();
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
          Rule rule = rules.get(next);
          if (rule.whySkipped() != null) {
            out.printf("skip  %s%n      %s%n", rule.name(), Names.oneLine(rule.whySkipped()));
            continue;
          }
          Job<Boolean> attempt = new TryRule(spec, scratch, rule.name());
          child.call(attempt, Boolean.class, timeout, new ChildProcess.Listener() {});
          out.println("ok    " + rule.name());
        }
      } catch (JobFailure e) {
        out.printf("FAIL  %s%n      %s%n", rules.get(next++).name(), e.reason());
        failures++;
      }
    }
    long skipped = rules.stream().filter(rule -> rule.whySkipped() != null).count();
    out.printf(
        "%s: %d passed, %d failed%s%n",
        label,
        rules.size() - failures - skipped,
        failures,
        skipped == 0 ? "" : ", " + skipped + " skipped");
    return failures;
  }

  private record Rule(String name, @Nullable String whySkipped) implements Serializable {}

  private record ListRules(StoreSpec spec, String scratch) implements Job<Rule[]> {
    @Override
    public Rule[] run(Link link) throws IOException {
      spec.open(Files.createTempDirectory(Path.of(scratch), "probe")).close();
      return Contract.withSkipped(spec.engine(), spec.options()).stream()
          .map(check -> new Rule(check.name(), check.whySkipped()))
          .toArray(Rule[]::new);
    }
  }

  private record TryRule(StoreSpec spec, String scratch, String name) implements Job<Boolean> {
    @Override
    public Boolean run(Link link) throws IOException {
      try {
        // The rule's prefixes lie under this one, which is deleted even if this process is killed.
        Contract.all(spec.engine(), spec.optionsAt(Path.of(scratch, "rules"))).stream()
            .filter(check -> check.name().equals(name))
            .findFirst()
            .orElseThrow()
            .run(Path.of(scratch));
        return true;
      } catch (AssertionError e) {
        throw new KvException(String.valueOf(e.getMessage()), e);
      }
    }
  }
}
