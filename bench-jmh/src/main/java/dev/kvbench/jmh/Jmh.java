package dev.kvbench.jmh;

import dev.kvbench.internal.jmh.JmhMain;
import java.io.IOException;
import java.util.List;

/** Runs your JMH benchmarks as {@code kvbench jmh} does, with the {@link ResourceProfiler}. */
public final class Jmh {
  private Jmh() {}

  /**
   * Takes JMH's own options. Without a pattern it runs your benchmarks and not kvbench's. It also
   * works under {@code mvn exec:java}, and never exits the JVM.
   *
   * @throws IllegalArgumentException if the options are wrong
   * @throws IllegalStateException if a benchmark failed
   */
  public static void main(String... args) throws IOException {
    if (JmhMain.run(List.of(), args) != 0) {
      throw new IllegalStateException("JMH failed; its output says why");
    }
  }
}
