/** The engine {@code mvstore}. */
module dev.kvbench.engine.mvstore {
  requires static org.jspecify;
  requires transitive dev.kvbench.api;
  requires com.h2database.mvstore;

  exports dev.kvbench.engine.mvstore.internal to
      com.h2database.mvstore;

  provides dev.kvbench.api.spi.Engine with
      dev.kvbench.engine.mvstore.internal.MvEngine;
}
