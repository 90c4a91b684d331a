package dev.kvbench.internal.cli;

import dev.kvbench.api.Ability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.Engines;
import dev.kvbench.api.KvException;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Contenders;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists the engines, or holds some to the contract. */
@Command(
    name = "engines",
    description = "List the engines and what they can do, or check one against the contract.")
final class EnginesCommand extends Subcommand {
  private static final String ROW = "%-8s %-8s %-23s %s%n";

  @Option(
      names = "--check",
      split = ",",
      paramLabel = "[LABEL=]ENGINE",
      hideParamSyntax = true,
      description = "Try every rule of the contract on an engine, such as mine=plugin.")
  List<String> checked = new ArrayList<>();

  @Mixin EnginePath enginePath = new EnginePath();

  @Option(
      names = "--only",
      paramLabel = "RULES",
      description = "Try only the rules with any of these words in their names, as in seek,merge.")
  List<String> only = new ArrayList<>();

  @Option(
      names = "--set",
      paramLabel = "LABEL.KEY=VALUE",
      description = "A setting of the checked engine, such as mine.library=./libmine.so.")
  List<String> settings = new ArrayList<>();

  @Option(
      names = {"-d", "--db-path"},
      paramLabel = "DIR",
      description = "The folder under which the checks make their stores (the current one).")
  Path dbPath = Path.of(".");

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "How long a check may go without using the disk (2m).")
  String timeout = "2m";

  @Override
  public Integer call() throws IOException {
    PrintWriter out = commandLine().getOut();
    if (!checked.isEmpty()) {
      return check(out);
    }
    if (!settings.isEmpty()) {
      throw new IllegalArgumentException("--set needs --check, as in --check mine=plugin");
    }
    if (!only.isEmpty()) {
      throw new IllegalArgumentException("--only needs --check, as in --check lmdb --only seek");
    }
    new IdleFlags(commandLine())
        .when(true, "--db-path", "it applies to --check")
        .when(true, "--timeout", "it applies to --check")
        .print();
    out.printf(ROW, "engine", "version", "durability", "capabilities");
    Set<String> names = new TreeSet<>(Engines.names());
    names.addAll(LeftOut.ENGINES);
    names.forEach(name -> out.print(row(name)));
    out.println();
    out.println(abilityRow("engine", Names.all(Ability.class)));
    for (String name : Engines.names()) {
      abilities(name).ifPresent(out::println);
    }
    return ExitCode.OK;
  }

  private int check(PrintWriter out) throws IOException {
    Duration patience = Quantities.duration("timeout", timeout);
    List<Contender> contenders = Contenders.of(checked, settings);
    return inScratch(
        dbPath,
        folder -> {
          // All are planned before any is run, so that a bad option means that nothing ran.
          List<ContractRun> runs =
              contenders.stream()
                  .map(each -> new ContractRun(each, folder, patience, only))
                  .toList();
          int failures = runs.stream().mapToInt(run -> run.tryAll(out)).sum();
          return failures == 0 ? ExitCode.OK : ExitCode.FAILURE;
        });
  }

  private static String row(String name) {
    String why = LeftOut.remedy(name);
    if (Engines.names().contains(name)) {
      try {
        EngineInfo info = Engines.describe(name, StoreOptions.defaults());
        return ROW.formatted(
            name, info.version(), words(info.durabilities()), words(info.capabilities()));
      } catch (KvException | IllegalArgumentException e) {
        why = Names.oneLine(String.valueOf(e.getMessage()));
      }
    }
    return "%-8s unavailable: %s%n".formatted(name, why);
  }

  private static Optional<String> abilities(String name) {
    try {
      return Optional.of(
          abilityRow(
              name,
              Stream.of(Ability.values())
                  .map(
                      each ->
                          Names.of(Engines.support(name, StoreOptions.defaults(), each).level()))
                  .toList()));
    } catch (KvException | IllegalArgumentException e) {
      // The first table has said why it is unavailable.
      return Optional.empty();
    }
  }

  private static String abilityRow(String name, List<String> cells) {
    return cells.stream()
        .map(" %-14s"::formatted)
        .collect(Collectors.joining("", "%-8s".formatted(name), ""))
        .stripTrailing();
  }

  private static String words(Set<? extends Enum<?>> constants) {
    return constants.isEmpty()
        ? "none"
        : constants.stream().map(Names::of).collect(Collectors.joining(","));
  }
}
