/** Key-value stores for applications, and the interface that engines implement. */
@SuppressWarnings("module") // The modules that it exports to are built after it.
module dev.kvbench.api {
  requires static org.jspecify;

  exports dev.kvbench.api;
  exports dev.kvbench.api.spi;
  exports dev.kvbench.api.internal to
      dev.kvbench.engine.lmdb,
      dev.kvbench.engine.plugin,
      dev.kvbench.engine.rocksdb,
      dev.kvbench.engine.tidesdb,
      dev.kvbench.trace;

  // The benchmark may be on the class path, where no qualified export reaches. This lets it run,
  // and still lets nothing be compiled against the package.
  opens dev.kvbench.api.internal;

  uses dev.kvbench.api.internal.Tap;
  uses dev.kvbench.api.spi.Engine;
}
