package dev.kvbench.bench;

import java.nio.file.Path;

/** A user's program. It ends by itself, and prints only if something is amiss. */
final class Application {
  private Application() {}

  public static void main(String[] args) {
    Results results =
        Benchmark.suite(Path.of("my.yaml")).engines("null").repeats(1).run(Path.of("out"));
    if (!results.ok()) {
      System.out.println(results.trials());
    }
  }
}
