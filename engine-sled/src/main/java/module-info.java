/** The engine {@code sled}. */
module dev.kvbench.engine.sled {
  requires static org.jspecify;
  requires transitive dev.kvbench.api;
  requires dev.kvbench.engine.plugin;

  provides dev.kvbench.api.spi.Engine with
      dev.kvbench.engine.sled.internal.SledEngine;
}
