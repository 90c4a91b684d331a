/** The engine {@code slatedb}. */
module dev.kvbench.engine.slatedb {
  requires static org.jspecify;
  requires transitive dev.kvbench.api;
  requires dev.kvbench.engine.plugin;

  provides dev.kvbench.api.spi.Engine with
      dev.kvbench.engine.slatedb.internal.SlateDbEngine;
}
