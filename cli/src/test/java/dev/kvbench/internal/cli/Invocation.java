package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/**
 * A command line that has been parsed, in a form that can be changed.
 *
 * @param flags the values of each flag, by its long name
 */
record Invocation(String command, Map<String, List<String>> flags, List<String> arguments) {
  /** With no PATH, the rest of a pipeline starts no program. */
  private static final String PRINT_WORDS =
      "exec 3>&1 >/dev/null; PATH=; set -f; words() { printf '%s\\0' kvbench \"$@\" >&3; exit; }; words ";

  /** Parses a line of a shell that calls kvbench. Bash splits it, in a folder that it may write. */
  static Invocation of(String line, Path folder) throws IOException {
    Process bash =
        new ProcessBuilder("bash", "-c", PRINT_WORDS + line.split("(^|\\s)(\\./)?kvbench\\b", 2)[1])
            .directory(folder.toFile())
            .start();
    List<String> words =
        List.of(new String(bash.getInputStream().readAllBytes(), UTF_8).split("\0"));
    assertThat(words)
        .as(new String(bash.getErrorStream().readAllBytes(), UTF_8))
        .startsWith("kvbench");

    ParseResult parsed = parse(words.subList(1, words.size()));
    Map<String, List<String>> flags = new LinkedHashMap<>();
    for (OptionSpec option : parsed.matchedOptionsSet()) {
      flags.put(
          option.longestName(),
          option.arity().max() == 0
              ? List.of(option.<Boolean>getValue().toString())
              : option.originalStringValues());
    }
    return new Invocation(
        parsed.commandSpec().parent() == null ? "run" : parsed.commandSpec().name(),
        flags,
        parsed.matchedPositionalsSet().stream()
            .flatMap(positional -> positional.originalStringValues().stream())
            .toList());
  }

  ParseResult parse() {
    return parse(words());
  }

  private static ParseResult parse(List<String> words) {
    List<CommandLine> commands =
        Main.commands().parseArgs(words.toArray(String[]::new)).asCommandLineList();
    return commands.get(commands.size() - 1).getParseResult();
  }

  Ran run(Path folder) {
    return Ran.command(folder, command, words().stream().skip(1).toArray());
  }

  boolean hasAny(String... names) {
    return Stream.of(names).anyMatch(flags::containsKey);
  }

  /** Returns the values of these flags together. */
  List<String> values(String... names) {
    return Stream.of(names).flatMap(name -> flags.getOrDefault(name, List.of()).stream()).toList();
  }

  Invocation with(String flag, Object value) {
    return withAll(flag, List.of(value.toString()));
  }

  /** Replaces a flag's values. With none, the flag is gone. */
  Invocation withAll(String flag, List<String> values) {
    Map<String, List<String>> changed = new LinkedHashMap<>(flags);
    changed.put(flag, values);
    changed.values().removeIf(List::isEmpty);
    return new Invocation(command, changed, arguments);
  }

  Invocation withArguments(List<String> others) {
    return new Invocation(command, flags, others);
  }

  private List<String> words() {
    List<String> words = new ArrayList<>(List.of(command));
    flags.forEach((flag, values) -> values.forEach(value -> words.add(flag + "=" + value)));
    words.addAll(arguments);
    return words;
  }
}
