package dev.kvbench.internal.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.internal.machine.Roles;
import dev.kvbench.internal.result.Stacks;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import one.convert.Arguments;
import one.convert.JfrToFlame;

/**
 * The samples of one phase of one trial, by their stacks.
 *
 * @param cpu those of all threads, taken by their CPU time
 * @param wall those of the calling threads, taken by the clock while they had work
 */
record Recording(Map<List<String>, Long> cpu, Map<List<String>, Long> wall) {
  /** Where the calling threads wait before and after their work, and the profiler's own calls. */
  private static final Pattern OUTSIDE =
      Pattern.compile(
          "ThreadPoolExecutor\\.getTask|Crew\\$Member\\.run[^;]*;java\\.util\\.concurrent\\.Phaser|one\\.profiler\\.");

  /** The frames below a calling thread's loop, which are the same in all its stacks. */
  private static final Pattern BELOW_LOOP =
      Pattern.compile(";java\\.lang\\.Thread\\.run.*?;(?=[^;]*\\.loop\\.Worker\\.steps)");

  /** A frame without a name is its library's path, which differs between builds. */
  private static final Pattern FOLDER = Pattern.compile("(?<=;)/[^;]*/");

  /** Below a call through JNR-FFI the stack cannot be followed. */
  private static final Pattern BROKEN = Pattern.compile(";break_\\w+(;unknown)?");

  /** A sample by the clock that came together with one by CPU time. */
  private static final Pattern HANDLER =
      Pattern.compile("(;[^;]+)?;CpuEngine::signalHandler.*(?= \\d+$)");

  private static final Pattern JAVA_TIER = Pattern.compile("_\\[[01i]](?=;| \\d+$)");

  /** The sampling thread of the profiler, and the main thread as it talks to the parent. */
  private static final Pattern HARNESS = Pattern.compile("WallClock::|\\.process\\.Link\\.");

  /** Enough to tell compiling from collecting. A compiler's own stacks would dwarf the graph. */
  private static final int JVM_DEPTH = 9;

  static Recording read(Path file) throws IOException {
    List<String> wall = collapsed(file, "--wall");
    Set<String> callers = wall.stream().map(Recording::thread).collect(Collectors.toSet());
    return new Recording(stacks(collapsed(file, "--cpu"), callers), stacks(wall, callers));
  }

  /** Returns lines such as {@code [name tid=7];outer;inner 3}. */
  private static List<String> collapsed(Path file, String event) throws IOException {
    Arguments arguments = new Arguments(event, "--threads", "--norm", "--dot", "-o", "collapsed");
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    JfrToFlame.parse(file.toString(), arguments).dump(text);
    return text.toString(UTF_8).lines().filter(line -> line.contains(";")).toList();
  }

  private static Map<List<String>, Long> stacks(List<String> lines, Set<String> callers) {
    Map<List<String>, Long> stacks = new HashMap<>();
    for (String line : lines) {
      if (OUTSIDE.matcher(line).find()) {
        continue;
      }
      String text = BELOW_LOOP.matcher(line).replaceFirst(";");
      text = JAVA_TIER.matcher(FOLDER.matcher(text).replaceAll("")).replaceAll("_[j]");
      text = BROKEN.matcher(HANDLER.matcher(text).replaceFirst("")).replaceFirst(";[Java]");
      int count = text.lastIndexOf(' ');
      List<String> frames = new ArrayList<>(List.of(text.substring(0, count).split(";", -1)));
      frames.set(0, kind(line, callers));
      if (frames.get(0).equals(Stacks.JVM) && frames.size() > JVM_DEPTH) {
        frames.subList(JVM_DEPTH, frames.size()).clear();
      }
      stacks.merge(frames, Long.valueOf(text.substring(count + 1)), Long::sum);
    }
    return stacks;
  }

  private static String kind(String line, Set<String> callers) {
    if (callers.contains(thread(line))) {
      return Stacks.CALLERS;
    }
    return Roles.isOfJvm(line.substring(1)) || HARNESS.matcher(line).find()
        ? Stacks.JVM
        : Stacks.ENGINE;
  }

  private static String thread(String line) {
    return line.substring(0, line.indexOf(';'));
  }
}
