/** Records what an application does with a store. It has no API of its own. */
module dev.kvbench.trace {
  requires static org.jspecify;
  requires dev.kvbench.api;
  requires org.lz4.java;

  // For the benchmark, which may be on the class path.
  opens dev.kvbench.internal.trace;

  provides dev.kvbench.api.internal.Tap with
      dev.kvbench.internal.trace.StoreTap;
}
