/** The engine {@code sled}. */
@NullMarked
package dev.kvbench.engine.sled.internal;

import org.jspecify.annotations.NullMarked;
