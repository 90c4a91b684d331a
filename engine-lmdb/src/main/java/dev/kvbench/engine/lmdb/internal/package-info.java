/** The engine {@code lmdb}. */
@NullMarked
package dev.kvbench.engine.lmdb.internal;

import org.jspecify.annotations.NullMarked;
