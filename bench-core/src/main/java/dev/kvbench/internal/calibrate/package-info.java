/** Measures what kvbench itself costs: the clock, the operation loop and each engine's binding. */
@NullMarked
package dev.kvbench.internal.calibrate;

import org.jspecify.annotations.NullMarked;
