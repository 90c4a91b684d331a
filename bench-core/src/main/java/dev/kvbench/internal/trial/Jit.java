package dev.kvbench.internal.trial;

import dev.kvbench.internal.launch.ContenderJvm;
import dev.kvbench.internal.scenario.Length;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.store.StoreSpec;
import java.util.List;

/**
 * How a measured JVM compiles. Left to itself it goes on compiling the loop for a few tenths of a
 * second after the warm-up, which is much of a brief trial. So there it compiles early and once,
 * for code that is a few nanoseconds slower.
 */
final class Jit {
  private static final List<String> EARLY_AND_ONCE =
      List.of(
          "-XX:CompileCommand=quiet",
          "-XX:CompileCommand=CompileThresholdScaling,dev.kvbench.*::*,0.2",
          // Paths that the warm-up did not take are compiled too, so that none discards the code.
          "-XX:PerMethodTrapLimit=0",
          "-XX:PerBytecodeTrapLimit=0",
          // Each caller would otherwise have the whole of an operation compiled into it again.
          "-XX:CompileCommand=dontinline,dev.kvbench.internal.loop.Worker::step",
          "-XX:CompileCommand=dontinline,dev.kvbench.internal.operation.*::run",
          // The queue is neither emptied nor avoided while the warm-up waits for it.
          "-XX:TieredCompileTaskTimeout=10000",
          "-XX:Tier3DelayOn=1000",
          // Only starting and linking need these, and each takes as long to compile as the loop.
          "-XX:CompileCommand=exclude,*.asm.Frame::execute",
          "-XX:CompileCommand=exclude,java.lang.invoke.MethodType::makeImpl",
          "-XX:CompileCommand=exclude,java.lang.invoke.MethodType$ConcurrentWeakInternSet::*");

  private Jit() {}

  /**
   * Returns the JVM's options. An engine that is written in Java is compiled as it would be in use.
   */
  static List<String> options(StoreSpec store, Scenario scenario) {
    return Length.isBrief(scenario) && !ContenderJvm.of(store).usesHeap()
        ? EARLY_AND_ONCE
        : List.of();
  }
}
