package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Spent;
import dev.kvbench.internal.report.render.Table.Column;
import dev.kvbench.internal.result.Outputs;
import dev.kvbench.internal.result.Profile;
import dev.kvbench.internal.result.Stacks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The functions that take the most time in each profile. */
final class ProfileTable {
  private static final int MOST_ON_CPU = 5;
  private static final int MOST_OFF_CPU = 2;
  private static final int LONGEST_NAME = 30;
  private static final int LEAST_SAMPLES = 100;

  /** What stands for a function that has no name, or only that of any system call. */
  private static final Pattern NAMELESS =
      Pattern.compile(".*\\.so(\\.[\\d.]+)?|\\[?unknown.*|\\[vdso]|syscall|.*@plt");

  private static final String CAPTION =
      "Own time per operation, with the kernel's work for it, from extra trials that enter no ratio. Off the CPU only the calling threads count. The flame graphs are in "
          + Outputs.HTML
          + " and "
          + Outputs.PROFILES
          + "/.";

  private record Place(String threads, String function, String caller) {}

  private ProfileTable() {}

  static Table of(Run run) {
    List<List<Cell>> rows = new ArrayList<>();
    for (Profile profile : run.results().profiles()) {
      for (Profile.Phase phase : profile.phases()) {
        rows.addAll(top(profile, phase, phase.cpu(), MOST_ON_CPU, "on"));
        rows.addAll(top(profile, phase, phase.offCpu(), MOST_OFF_CPU, "off"));
      }
    }
    List<Column> columns = new ArrayList<>();
    Stream.of("scenario", "contender", "CPU").map(Column::words).forEach(columns::add);
    Stream.of("time", "share").map(Column::figures).forEach(columns::add);
    Stream.of("threads", "function", "called from").map(Column::words).forEach(columns::add);
    return new Table("Top functions", CAPTION, columns, rows).grouped(3);
  }

  /** Returns a sentence for each profile that is missing or thin. */
  static List<String> problems(Run run) {
    List<String> lines = new ArrayList<>();
    for (Profile profile : run.results().profiles()) {
      if (profile.problem() != null) {
        lines.add(
            "%s, %s: no profile, since %s"
                .formatted(profile.scenario(), profile.contender(), profile.problem()));
      }
      for (Profile.Phase phase : profile.phases()) {
        if (phase.cpu().samples() < LEAST_SAMPLES) {
          lines.add(
              "%s, %s: only %s of the CPU; more operations give a surer profile"
                  .formatted(
                      Flames.title(profile, phase),
                      profile.contender(),
                      Formats.count(phase.cpu().samples(), "sample")));
        }
      }
    }
    return lines;
  }

  private static List<List<Cell>> top(
      Profile profile, Profile.Phase phase, Stacks stacks, int most, String side) {
    Map<Place, Long> micros = new HashMap<>();
    stacks.unpack().forEach((stack, time) -> micros.merge(place(stack), time, Long::sum));
    double total = (double) stacks.totalMicros();
    return micros.entrySet().stream()
        .filter(each -> each.getValue() > 0 && phase.operations() > 0)
        .sorted(
            Map.Entry.<Place, Long>comparingByValue().reversed().thenComparing(Object::toString))
        .limit(most)
        .map(
            each ->
                Stream.of(
                        Flames.title(profile, phase),
                        profile.contender(),
                        side,
                        Spent.CALLERS.format(1000.0 * each.getValue() / phase.operations()),
                        Formats.percent((double) each.getValue() / total),
                        each.getKey().threads,
                        each.getKey().function,
                        each.getKey().caller)
                    .map(Cell::of)
                    .toList())
        .toList();
  }

  private static Place place(List<String> stack) {
    List<String> named =
        stack.stream().skip(1).filter(frame -> !NAMELESS.matcher(frame).matches()).toList();
    int last = named.size() - 1;
    // The C library's inner functions say less than the one that was called.
    while (last > 0 && named.get(last).startsWith("__") && named.get(last - 1).startsWith("__")) {
      last--;
    }
    String threads =
        switch (stack.get(0)) {
          case Stacks.CALLERS -> Spent.CALLERS.heading();
          case Stacks.ENGINE -> Spent.ENGINE.heading();
          default -> Spent.JVM.heading();
        };
    return new Place(
        threads,
        brief(last < 0 ? stack.get(stack.size() - 1) : named.get(last)),
        last < 1 ? "" : brief(named.get(last - 1)));
  }

  /** Keeps a function's own name and that of its class. */
  private static String brief(String frame) {
    String name = frame.replaceAll("^_+(GI_+)?(libc_)?|_\\[j]$", "");
    for (String before = ""; !name.equals(before); ) {
      before = name;
      name =
          name.replaceAll("(::|(?<=\\w))<[^<>]*>", "").replaceAll("<([^<> ]*)( as [^<>]*)?>", "$1");
    }
    return Formats.cut(
        frame.endsWith("_[j]")
            ? name.replaceFirst("^.*\\.(?=[^.]+\\.)", "")
            : name.replaceFirst("^.*::(?=[^:]+::)", ""),
        LONGEST_NAME);
  }
}
