package dev.kvbench.internal.report.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.internal.result.Stacks;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import one.convert.Arguments;
import one.convert.FlameGraph;
import org.jspecify.annotations.Nullable;

/**
 * One flame graph, which async-profiler's converter draws.
 *
 * @param base what a differential graph is coloured against; null for a plain one
 * @param baseScale brings the base's times to as many operations
 */
record Flame(String title, Stacks stacks, @Nullable Stacks base, double baseScale) {
  private static final int ROW_PIXELS = 16;
  private static final int FRAME_PIXELS = 84;

  /** Returns the stacks in the text form that flame graph tools read, with microseconds. */
  String collapsed() {
    return collapsed(stacks, 1);
  }

  /** Returns the height that its page needs. */
  int pixels() {
    int depth = stacks.unpack().keySet().stream().mapToInt(List::size).max().orElse(0);
    return (depth + 1) * ROW_PIXELS + FRAME_PIXELS;
  }

  /** Returns a page that needs no other file. */
  String html() {
    try {
      Arguments arguments = new Arguments();
      arguments.title = title.replace("&", "&amp;").replace("<", "&lt;");
      arguments.inverted = true;
      FlameGraph graph = new FlameGraph(arguments);
      graph.parseCollapsed(new StringReader(collapsed()));
      if (base != null) {
        FlameGraph other = new FlameGraph(arguments);
        other.parseCollapsed(new StringReader(collapsed(base, baseScale)));
        graph.diff(other);
      }
      ByteArrayOutputStream page = new ByteArrayOutputStream();
      graph.dump(page);
      return page.toString(UTF_8).replace("'1 sample'", "'1 µs'").replace("' samples'", "' µs'");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String collapsed(Stacks stacks, double scale) {
    return stacks.unpack().entrySet().stream()
        .map(
            each ->
                each.getKey().stream().map(Flame::harmless).collect(Collectors.joining(";"))
                    + " "
                    + Math.round(scale * (double) each.getValue())
                    + "\n")
        .collect(Collectors.joining());
  }

  /** The converter puts names into a script as they are, where some would end or hide it. */
  private static String harmless(String frame) {
    String name =
        frame.replaceAll("[;\\p{Cc}\\p{Zl}\\p{Zp}]", " ").replace('/', '.').replace("!-", "! -");
    return name.isEmpty() ? "?" : name;
  }
}
