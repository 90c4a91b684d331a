package dev.kvbench.internal.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Call stacks and the time in each. A stack's first frame is the kind of its thread.
 *
 * @param samples how many they rest on
 * @param micros by the stack's places in {@code frames}, with spaces between them
 */
public record Stacks(long samples, List<String> frames, Map<String, Long> micros) {
  /** The first frame of the threads that call the engine. */
  public static final String CALLERS = "[calling threads]";

  /** The first frame of the engine's own threads, and of the one that has it settle. */
  public static final String ENGINE = "[background]";

  /** The first frame of the JVM's threads and kvbench's others. */
  public static final String JVM = "[JVM]";

  /** Stands for the callers of a function in the stacks that are too rare to keep whole. */
  public static final String RARE = "[rare stacks]";

  private static final int MOST_WHOLE = 1500;

  /** Refuses a file whose stacks name no frames. */
  public Stacks {
    if (unpack(frames, micros).values().stream().anyMatch(time -> time < 0)) {
      throw new IllegalArgumentException("a stack has a negative time");
    }
  }

  /** Packs stacks, given with their microseconds. */
  public static Stacks of(long samples, Map<List<String>, Double> stacks) {
    List<List<String>> heaviestFirst = new ArrayList<>(stacks.keySet());
    heaviestFirst.sort(Comparator.comparingDouble(stack -> -stacks.getOrDefault(stack, 0.0)));
    Map<String, Integer> places = new LinkedHashMap<>();
    Map<String, Long> micros = new LinkedHashMap<>();
    for (int rank = 0; rank < heaviestFirst.size(); rank++) {
      List<String> stack = heaviestFirst.get(rank);
      List<String> kept =
          rank < MOST_WHOLE ? stack : List.of(stack.get(0), RARE, stack.get(stack.size() - 1));
      kept.forEach(frame -> places.putIfAbsent(frame, places.size()));
      micros.merge(
          kept.stream().map(places::get).map(String::valueOf).collect(Collectors.joining(" ")),
          Math.round(stacks.getOrDefault(stack, 0.0)),
          Long::sum);
    }
    return new Stacks(samples, List.copyOf(places.keySet()), micros);
  }

  /** Returns each stack's frames, the outermost first, with its microseconds. */
  public Map<List<String>, Long> unpack() {
    return unpack(frames, micros);
  }

  private static Map<List<String>, Long> unpack(List<String> frames, Map<String, Long> micros) {
    Map<List<String>, Long> stacks = new LinkedHashMap<>();
    micros.forEach(
        (places, time) ->
            stacks.merge(
                Stream.of(places.split(" ", -1)).map(Integer::valueOf).map(frames::get).toList(),
                time,
                Long::sum));
    return stacks;
  }

  /** Returns the time in all stacks. */
  public long totalMicros() {
    return micros.values().stream().mapToLong(Long::longValue).sum();
  }
}
