/** The engine {@code slatedb}. */
@NullMarked
package dev.kvbench.engine.slatedb.internal;

import org.jspecify.annotations.NullMarked;
