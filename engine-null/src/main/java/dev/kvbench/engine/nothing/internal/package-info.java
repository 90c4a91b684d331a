/** The engine {@code null}. */
@NullMarked
package dev.kvbench.engine.nothing.internal;

import org.jspecify.annotations.NullMarked;
