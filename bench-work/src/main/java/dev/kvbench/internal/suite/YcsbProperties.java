package dev.kvbench.internal.suite;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** A YCSB workload file's properties, each with its line, and which of them were asked for. */
final class YcsbProperties {
  private record Entry(String name, String value, int line) {}

  private final String file;
  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final Set<String> asked = new TreeSet<>();

  YcsbProperties(String file, String text) {
    this.file = file;
    List<String> lines = text.lines().toList();
    for (int at = 0; at < lines.size(); at++) {
      int first = at + 1;
      StringBuilder logical = new StringBuilder(lines.get(at));
      while (lines.get(at).endsWith("\\")
          && !logical.toString().strip().startsWith("#")
          && at + 1 < lines.size()) {
        logical.append('\n').append(lines.get(++at));
      }
      Located.at(file + ":" + first, () -> parse(logical.toString()))
          .forEach(
              (name, value) ->
                  entries.put(
                      Names.normalise(name.toString()),
                      new Entry(name.toString(), value.toString().strip(), first)));
    }
  }

  private static Properties parse(String line) {
    Properties properties = new Properties();
    try {
      properties.load(new StringReader(line));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return properties;
  }

  boolean has(String name) {
    asked.add(name);
    return entries.containsKey(name);
  }

  /** Parses a property, or YCSB's default for it. */
  <T> T get(String name, String absent, Function<String, T> parser) {
    return Located.at(
        place(name),
        () -> parser.apply(has(name) ? requireNonNull(entries.get(name)).value() : absent));
  }

  long count(String name, long absent, long min, long max) {
    return get(name, Long.toString(absent), text -> Quantities.count(name, text, min, max));
  }

  double number(String name, double absent, double max) {
    return get(name, Double.toString(absent), text -> Quantities.number(name, text, 0, max));
  }

  boolean flag(String name, boolean absent) {
    return get(name, Boolean.toString(absent), text -> Quantities.flag(name, text));
  }

  /** Returns one of {@code known}; the first is the default. */
  String choice(String name, String... known) {
    return get(
        name,
        known[0],
        text -> {
          if (!List.of(known).contains(Names.normalise(text))) {
            throw Names.unknown("or unsupported " + name, text, List.of(known));
          }
          return Names.normalise(text);
        });
  }

  String place(String name) {
    Entry entry = entries.get(name);
    return entry == null ? file : file + ":" + entry.line();
  }

  /** Returns a warning for each property that nobody asked for. */
  List<String> ignored() {
    List<String> warnings = new ArrayList<>();
    entries.forEach(
        (name, entry) -> {
          if (!asked.contains(name)) {
            warnings.add(
                place(name)
                    + ": the property "
                    + Names.quote(entry.name())
                    + " is ignored"
                    + Names.nearest(name, asked)
                        .map(near -> "; did you mean '" + near + "'?")
                        .orElse(""));
          }
        });
    return warnings;
  }
}
