/** The engine {@code null}. */
module dev.kvbench.engine.nothing {
  requires static org.jspecify;
  requires transitive dev.kvbench.api;

  provides dev.kvbench.api.spi.Engine with
      dev.kvbench.engine.nothing.internal.NullEngine;
}
