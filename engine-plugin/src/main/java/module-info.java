/** The engine {@code plugin}. */
@SuppressWarnings("module") // The modules that it exports to are built after it.
module dev.kvbench.engine.plugin {
  requires static org.jspecify;
  requires transitive dev.kvbench.api;
  requires jffi;
  requires org.jnrproject.ffi;
  // JNR-FFI is an automatic module, so it cannot ask for these itself.
  requires org.objectweb.asm.commons;
  requires org.objectweb.asm.util;

  exports dev.kvbench.engine.plugin.internal to
      dev.kvbench.engine.slatedb,
      dev.kvbench.engine.sled;

  // JNR-FFI implements an interface of this package in a class loader of its own.
  opens dev.kvbench.engine.plugin.internal;

  provides dev.kvbench.api.spi.Engine with
      dev.kvbench.engine.plugin.internal.PluginEngine;
}
