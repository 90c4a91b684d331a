/** A trace in figures, from one pass in bounded memory. */
@NullMarked
package dev.kvbench.internal.describe;

import org.jspecify.annotations.NullMarked;
