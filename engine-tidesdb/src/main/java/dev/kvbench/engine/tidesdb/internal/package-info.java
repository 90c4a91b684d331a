/** TidesDB 10 through JNR-FFI and the glue in {@code src/native/tidesdb}. */
@NullMarked
package dev.kvbench.engine.tidesdb.internal;

import org.jspecify.annotations.NullMarked;
