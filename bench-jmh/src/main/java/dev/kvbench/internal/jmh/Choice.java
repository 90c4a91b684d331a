package dev.kvbench.internal.jmh;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The parameters that both benchmarks share. {@link Subject} reads them. */
@State(Scope.Benchmark)
public class Choice {
  /** The engine's name. */
  @Param({"tidesdb", "rocksdb"})
  public String engine = "";

  /** A built-in suite, a YAML suite, a YCSB workload file, or {@code trace:FILE}. */
  @Param("quick")
  public String suite = "";

  /** Multiplies the suite's counts. */
  @Param("1")
  public String scale = "";

  /** The engine's settings as KEY=VALUE, joined by semicolons. */
  @Param("")
  public String set = "";

  /** Called by JMH. */
  public Choice() {}
}
