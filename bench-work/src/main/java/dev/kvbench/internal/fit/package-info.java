/** From a trace to a suite that behaves like it. */
@NullMarked
package dev.kvbench.internal.fit;

import org.jspecify.annotations.NullMarked;
