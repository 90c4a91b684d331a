/** The engine {@code tidesdb}. */
module dev.kvbench.engine.tidesdb {
  requires static org.jspecify;
  requires transitive dev.kvbench.api;
  requires jffi;
  requires org.jnrproject.ffi;
  // JNR-FFI is an automatic module, so it cannot ask for these itself.
  requires org.objectweb.asm.commons;
  requires org.objectweb.asm.util;

  // JNR-FFI implements an interface of this package in a class loader of its own.
  opens dev.kvbench.engine.tidesdb.internal;

  provides dev.kvbench.api.spi.Engine with
      dev.kvbench.engine.tidesdb.internal.TidesEngine;
}
