/** The engine {@code mvstore}. */
@NullMarked
package dev.kvbench.engine.mvstore.internal;

import org.jspecify.annotations.NullMarked;
