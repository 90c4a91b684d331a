/** The engine {@code lmdb}. */
module dev.kvbench.engine.lmdb {
  requires static org.jspecify;
  requires transitive dev.kvbench.api;
  requires jffi;
  requires lmdbjava;
  requires org.jnrproject.ffi;
  // JNR-FFI is an automatic module, so it cannot ask for these itself.
  requires org.objectweb.asm.commons;
  requires org.objectweb.asm.util;

  // JNR-FFI implements an interface of this package in a class loader of its own.
  opens dev.kvbench.engine.lmdb.internal;

  provides dev.kvbench.api.spi.Engine with
      dev.kvbench.engine.lmdb.internal.LmdbEngine;
}
