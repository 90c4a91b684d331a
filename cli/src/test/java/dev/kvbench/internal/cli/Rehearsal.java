package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.bench.Plan;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Contenders;
import dev.kvbench.internal.suite.Suites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import picocli.CommandLine.ParseResult;

/**
 * Tries the commands of one page in turn. Each is parsed, and has its names and its plan checked.
 * Those that start no trial are run. So are the first few of the others, shrunk.
 */
final class Rehearsal {
  /** A setting that names a file, a folder or a bucket, which only the reader has. */
  private static final String READERS_OWN = "[^=]*\\.(library|options-file)=.*|[^=]*=.*/.*";

  /** These take many trials or a trace's own time, need root, or affect the whole machine. */
  private static final String[] NEVER_RUN = {
    "--slo", "--speed", "--profile", "--shard", "--memory", "--power-cut"
  };

  private final Path folder;
  private int runsLeft;

  /** Takes an empty folder, and how many commands may start trials. */
  Rehearsal(Path folder, int runs) {
    this.folder = folder;
    this.runsLeft = runs;
  }

  /** Throws if the line would fail for a reader. */
  void perform(String line) throws IOException, CommandLineOptionException {
    Invocation written = Invocation.of(line, Files.createTempDirectory(folder, "shell"));
    if (written.hasAny("--help", "--version", "--engine-path", "--resume")) {
      // What else they need is in the reader's jar, or in an earlier run.
      return;
    }
    Invocation placed = new UsersFiles(folder).place(written);
    try {
      checkNames(placed);
      // Such a line starts with sudo, or with a program that limits the memory.
      if (line.matches("(\\./)?kvbench\\b.*")) {
        perform(placed);
      }
    } catch (IllegalArgumentException e) {
      boolean leanBuild = !LeftOut.explain(e.getMessage()).equals(e.getMessage());
      if (!leanBuild) {
        throw e;
      }
    }
  }

  private void perform(Invocation call) throws IOException, CommandLineOptionException {
    switch (call.command()) {
      case "run" -> runOrPlan(call);
      case "tune" -> checkSettings(call);
      case "jmh" -> plan(new UsersFiles(folder).place(runLikeJmh(call)));
      case "calibrate" -> checkSettings(runOnSameEngines(call));
      case "engines" -> {
        if (call.hasAny("--check")) {
          checkSettings(runOnSameEngines(call));
        } else {
          succeed(call);
        }
      }
      case "crash-test" -> {
        if (takeRun(call)) {
          // With several threads TidesDB can lose writes, and the command then rightly fails.
          succeed(call.with("--kills", 1).with("--threads", 1).with("--db-path", folder));
        } else {
          checkSettings(runOnSameEngines(call));
        }
      }
      case "record" -> {
        if (call.hasAny("--write-agent") || takeRun(call)) {
          succeed(call);
        }
      }
      case "fit" -> {
        checkSettings(runOnSameEngines(call));
        succeed(call.withAll("--verify", List.of()).with("--force", true));
      }
      case "report", "compare", "merge" -> {
        if (call.arguments().stream().map(Path::of).allMatch(Files::exists)) {
          succeed(call);
        }
      }
      default -> succeed(call);
    }
  }

  private static void checkNames(Invocation call) {
    List<String> engines = runOnSameEngines(call).values("--engine");
    if (!engines.isEmpty()) {
      Contenders.of(engines, List.of());
    }
    call.values("--suite").forEach(Suites::load);
    ScenarioFlags.read(call.parse());
  }

  private void runOrPlan(Invocation call) throws IOException {
    Plan plan = plan(call);
    if (call.hasAny("--dry-run") || !takeRun(call)) {
      checkSettings(call);
      return;
    }
    // An interval takes two repeats, and a gate takes an interval.
    int repeats = isGated(call) ? 2 : 1;
    Invocation small =
        call.with("--only", plan.scenarios().get(0))
            .with("--scale", call.hasAny("--trace") ? 1 : 0.001)
            .with("--repeats", repeats)
            .with("--max-repeats", repeats)
            .with("--db-path", folder);
    Path out =
        call.hasAny("--out")
            ? Path.of(call.values("--out").get(0))
            : Files.createTempDirectory(folder, "out");
    succeed(small.with("--out", out));
    assertThat(out.resolve("report.html")).isNotEmptyFile();
  }

  private boolean takeRun(Invocation call) {
    return !call.hasAny(NEVER_RUN) && !needsReadersOwn(call) && runsLeft-- > 0;
  }

  /** Only an engine knows its own options. A dry run would start a JVM to ask each. */
  private void checkSettings(Invocation call) throws IOException {
    plan(call);
    if (!call.hasAny("--set", "--sweep", "--search") || needsReadersOwn(call)) {
      return;
    }
    List<String> engines =
        plan(call.withAll("--sweep", List.of())).contenders().entrySet().stream()
            .map(contender -> contender.getKey() + "=" + contender.getValue())
            .toList();
    List<String> settings = new ArrayList<>(call.values("--set"));
    for (String several : call.values("--sweep", "--search")) {
      settings.add(several.split(",|\\.\\.", 2)[0]);
    }
    for (Contender contender : Contenders.of(engines, settings)) {
      contender.store().open(Files.createTempDirectory(folder, "store")).close();
    }
  }

  private static Plan plan(Invocation call) {
    ParseResult parsed = call.parse();
    return ((RunCommand) parsed.commandSpec().userObject()).benchmark(parsed).plan();
  }

  private void succeed(Invocation call) {
    Ran ran = call.run(folder);
    assertThat(ran.exitCode())
        .as(ran.err() + ran.out())
        .isIn(ExitCode.OK, isGated(call) ? ExitCode.REGRESSION : ExitCode.OK);
  }

  private static boolean isGated(Invocation call) {
    return call.flags().keySet().stream().anyMatch(flag -> flag.startsWith("--fail-"));
  }

  private static boolean needsReadersOwn(Invocation call) {
    return call.values("--set", "--sweep", "--search").stream()
        .anyMatch(each -> each.matches(READERS_OWN));
  }

  private static Invocation runOnSameEngines(Invocation call) {
    return new Invocation("run", Map.of(), List.of())
        .withAll(
            "--engine",
            call.values("--engine", "--check").stream()
                .flatMap(list -> List.of(list.split(",", -1)).stream())
                .toList())
        .withAll("--set", call.values("--set"));
  }

  /** Returns the run with the engines, suite and scenarios that JMH's parameters name. */
  private static Invocation runLikeJmh(Invocation call) throws CommandLineOptionException {
    CommandLineOptions options = new CommandLineOptions(call.arguments().toArray(String[]::new));
    String suite = options.getParameter("suite").orElse(List.of("quick")).iterator().next();
    return new Invocation("run", Map.of(), List.of())
        .with(suite.startsWith("trace:") ? "--trace" : "--suite", suite.replaceFirst("^trace:", ""))
        .withAll("--engine", List.copyOf(options.getParameter("engine").orElse(List.of())))
        .withAll("--only", List.copyOf(options.getParameter("scenario").orElse(List.of())));
  }
}
