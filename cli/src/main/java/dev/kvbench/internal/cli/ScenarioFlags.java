package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.KeyFormat;
import dev.kvbench.internal.scenario.KeyPattern;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.scenario.Workload;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The flags that describe a scenario: one for each parameter, under the name it has in a suite. */
final class ScenarioFlags {
  private record Flag(Parameter parameter, String label, String help, List<String> aliases) {}

  private static final List<Flag> WORK =
      List.of(
          flag(
              Parameter.WORKLOAD, "NAME", String.join(", ", Names.all(Workload.class)) + ".", "-w"),
          flag(
              Parameter.TRACE,
              "FILE",
              "Replay a trace, in place of -w: a recording, or an import."),
          flag(
              Parameter.SLICE,
              "FROM..TO",
              "The part of the trace to measure, such as 30s..90s, 1M..2M or ..10%% (all)."),
          flag(
              Parameter.SPEED,
              "PACE",
              "Replay at max speed (the default), or at a multiple of the recorded pace, such as 1x."),
          flag(
              Parameter.PATTERN,
              "NAME",
              "How keys are picked: "
                  + String.join(", ", Names.all(KeyPattern.class))
                  + " (random: each key once, shuffled).",
              "-p"),
          flag(
              Parameter.OPERATIONS,
              "COUNT",
              "In all threads together; a batch of 1000 is 1000 (1M).",
              "-o"),
          flag(Parameter.DURATION, "TIME", "Run for a time instead, such as 30s."),
          flag(Parameter.KEYS, "COUNT", "The size of the key space (as many as operations)."),
          flag(
              Parameter.DATA_TO_MEMORY,
              "RATIO",
              "In place of --keys: so many times the memory limit in keys and values."),
          flag(
              Parameter.KEY_SIZE,
              "SIZE",
              "Bytes in a key (16), or 30..50, or zipfian:20..200.",
              "-k"),
          flag(
              Parameter.KEY_PARTS,
              "PARTS",
              "Make keys of parts, such as user:count=10k:size=12..24:popularity=zipfian/window:count=10:size=10:grows-every=100k."),
          flag(
              Parameter.VALUE_SIZE,
              "SIZE",
              "Bytes in a value (100), or 50..150, or zipfian:1..4k, or pareto:SHAPE:SCALE:10..1k.",
              "-v"),
          flag(
              Parameter.VALUES,
              "KIND",
              "half (compresses to 50%%; the default), a share such as 30%%, random, text, json, ramp or counter."),
          flag(
              Parameter.VALUES_FROM,
              "PATH",
              "Your own values: a file with one a line, or a folder with one a file."),
          flag(
              Parameter.KEY_FORMAT,
              "NAME",
              String.join(", ", Names.all(KeyFormat.class)) + " (decimal)."),
          flag(Parameter.THREADS, "COUNT", "Working threads (the cores).", "-t"),
          flag(Parameter.BATCH_SIZE, "COUNT", "Writes in one atomic batch (1).", "-b"),
          flag(Parameter.READ_BATCH, "COUNT", "Keys in one multi-get (100)."),
          flag(
              Parameter.RANGE_SIZE,
              "COUNT",
              "Rows in a range, a prefix or a range delete (100), or 1..100, or zipfian:1..100.",
              "-R"),
          flag(
              Parameter.PREFIX_PARTS,
              "COUNT",
              "The leading key parts that a prefix scan or a range delete covers (those before the one that grows, else all but the last)."),
          flag(
              Parameter.PREFIX_ORDER,
              "ORDER",
              "Scan a prefix ascending (the default) or descending."),
          flag(Parameter.PREFIX_ROWS, "COUNT", "The most rows to read of a prefix (all)."),
          flag(Parameter.READ_RATIO, "SHARE", "Of mixed: the share of keys that is read (0.5)."),
          flag(
              Parameter.RATE,
              "COUNT",
              "Pace the load at this many operations a second, and also measure latency from the intended start."),
          flag(
              Parameter.CURSOR,
              "USE",
              "reuse one a thread, or open a fresh one each time (reuse, unless the phase writes)."),
          flag(Parameter.ZIPF_EXPONENT, "NUMBER", "Of zipfian and latest (0.99).", "--zipf"),
          flag(Parameter.HOT_RUN, "COUNT", "Of zipfian: how many hot keys lie side by side (1)."),
          flag(Parameter.HOT_KEYS, "SHARE", "Of hotspot: the share of keys that is hot (0.2)."),
          flag(
              Parameter.HOT_OPERATIONS,
              "SHARE",
              "Of hotspot: the share of operations on them (0.8)."),
          flag(
              Parameter.OPERATIONS_PER_KEY, "COUNT", "Operations in a row on each picked key (1)."),
          flag(
              Parameter.LOAD_PATTERN,
              "NAME",
              "The order of the load before a workload that needs data (random)."),
          flag(Parameter.PREPARE, "STEP", "After the load: none, settle or compact (settle)."),
          flag(
              Parameter.MEMORY,
              "SIZE",
              "Leave only this much to a trial and the page cache, by holding the rest of the machine's memory (all)."));

  private static final List<Flag> SETTINGS =
      List.of(
          flag(
              Parameter.DURABILITY,
              "CLASS",
              "What an acknowledged write survives: buffered (a clean close), process (kill -9; the default) or fsync (power loss)."),
          flag(Parameter.COMPRESSION, "CODEC", "none, lz4, zstd or snappy (lz4)."),
          flag(Parameter.MEMTABLE_SIZE, "SIZE", "The memtable's size (64MiB).", "-M"),
          flag(Parameter.BLOCK_CACHE_SIZE, "SIZE", "The block cache's size (64MiB).", "-C"),
          flag(Parameter.BACKGROUND_THREADS, "COUNT", "For flushes and compactions together (4)."),
          flag(
              Parameter.BLOOM_FPR,
              "SHARE",
              "The bloom filters' false-positive rate (0.01).",
              "--bloom-fp"),
          flag(
              Parameter.VALUE_SEPARATION,
              "SIZE",
              "Keep values of this size and more apart from keys, or off (1KiB)."));

  /** The flags without a value, each of which stands for one. */
  private record Switch(Parameter parameter, String value, String help, List<String> names) {}

  private static final List<Switch> SWITCHES =
      List.of(
          new Switch(
              Parameter.PATTERN,
              "seq",
              "The same as --pattern seq.",
              List.of("-s", "--sequential")),
          new Switch(
              Parameter.CLOSING_SCAN,
              "true",
              "End with a full scan on one thread.",
              List.of("--closing-scan")),
          new Switch(
              Parameter.REUSE_LOAD,
              "true",
              "Load each contender's store once, and give each repeat a copy.",
              List.of("--reuse-load")),
          new Switch(
              Parameter.COLD,
              "true",
              "Evict the store's files from the page cache before each phase.",
              List.of("--cold")),
          new Switch(
              Parameter.DURABILITY, "fsync", "The same as --durability fsync.", List.of("--sync")),
          new Switch(
              Parameter.BLOOM_FILTERS,
              "true",
              "Use bloom filters (the default).",
              List.of("--bloom-filters")),
          new Switch(Parameter.BLOOM_FILTERS, "false", "Use none.", List.of("--no-bloom-filters")));

  private ScenarioFlags() {}

  static void addTo(CommandSpec spec) {
    spec.addArgGroup(
        group(
            "%nThe scenario (a comma list sweeps; beside a suite, a flag overrides it):%n",
            WORK, false));
    spec.addArgGroup(group("%nThe engines' common settings (these sweep too):%n", SETTINGS, true));
  }

  /** Returns the values that the command line gives. Of two for one parameter, the last counts. */
  static Values read(ParseResult parsed) {
    Values values = Values.NONE;
    for (OptionSpec option : parsed.matchedOptions()) {
      if (option.userObject() instanceof Switch chosen) {
        values = read(values, chosen, option.<Boolean>getValue());
      } else if (option.userObject() instanceof Flag flag) {
        values = read(values, flag.parameter(), option.getValue());
      }
    }
    return values;
  }

  /** Returns what a flag sets, which is equal for two flags of which only the last counts. */
  static String subject(OptionSpec option) {
    return option.userObject() instanceof Switch chosen
        ? "--" + chosen.parameter().key()
        : option.longestName();
  }

  /** With {@code =false}, a switch for a yes or a no means the other, and any other nothing. */
  private static Values read(Values values, Switch chosen, boolean on) {
    if (on) {
      return values.with(chosen.parameter(), chosen.value());
    }
    return chosen.value().matches("true|false")
        ? values.with(chosen.parameter(), Boolean.toString(chosen.value().equals("false")))
        : values;
  }

  private static Values read(Values values, Parameter parameter, String text) {
    if (parameter.isPath() && Files.exists(Path.of(text))) {
      // Its commas are part of its name.
      return values.with(parameter, text);
    }
    if (text.matches(".*(,0\\d\\d(,.*)?)|0,\\d*[1-9]\\d*") && !text.matches("0,1")) {
      throw new IllegalArgumentException(
          "--"
              + parameter.key()
              + " "
              + Names.quote(text)
              + " is ambiguous, since a comma makes a sweep; write numbers like 10M or 0.5, and a sweep from zero like 0.0,2");
    }
    // To benchtool a size of 0 means the default.
    boolean usual =
        text.equals("0")
            && (parameter == Parameter.MEMTABLE_SIZE || parameter == Parameter.BLOCK_CACHE_SIZE);
    return usual ? values : values.with(parameter, List.of(text.split(",", -1)));
  }

  private static ArgGroupSpec group(String heading, List<Flag> flags, boolean settings) {
    ArgGroupSpec.Builder group =
        ArgGroupSpec.builder()
            .heading(heading)
            .validate(false)
            .exclusive(false)
            .order(settings ? 2 : 1);
    for (Flag flag : flags) {
      String[] names =
          Stream.concat(Stream.of("--" + flag.parameter().key()), flag.aliases().stream())
              .toArray(String[]::new);
      group.addArg(
          OptionSpec.builder(names)
              .type(String.class)
              .paramLabel(flag.label())
              .description(flag.help())
              .userObject(flag)
              .build());
    }
    for (Switch each : SWITCHES) {
      if (each.parameter().isSetting() == settings) {
        group.addArg(
            OptionSpec.builder(each.names().toArray(String[]::new))
                .type(boolean.class)
                .description(each.help())
                .userObject(each)
                .build());
      }
    }
    return group.build();
  }

  private static Flag flag(Parameter parameter, String label, String help, String... aliases) {
    return new Flag(parameter, label, help, List.of(aliases));
  }
}
