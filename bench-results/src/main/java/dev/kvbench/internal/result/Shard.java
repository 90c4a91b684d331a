package dev.kvbench.internal.result;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import java.util.List;
import java.util.stream.IntStream;

/** One of {@code count} shares of a plan's scenarios, numbered from 1. */
public record Shard(int number, int count) {
  private static final int MOST = 1000;

  /** Reads {@code I/N}. */
  public static Shard parse(String text) {
    String[] parts = text.split("/", -1);
    if (parts.length != 2) {
      throw new IllegalArgumentException("a shard is I/N, such as 1/4, not " + Names.quote(text));
    }
    int count = (int) Quantities.count("the number of shards", parts[1], 1, MOST);
    return new Shard((int) Quantities.count("the shard's number", parts[0], 1, count), count);
  }

  /** Returns this shard's scenarios. They are dealt in turn, since neighbours cost about alike. */
  public <T> List<T> of(List<T> scenarios) {
    return IntStream.range(0, scenarios.size())
        .filter(i -> i % count == number - 1)
        .mapToObj(scenarios::get)
        .toList();
  }

  @Override
  public String toString() {
    return number + "/" + count;
  }
}
