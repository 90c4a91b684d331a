/** Counts and times calls. */
@NullMarked
package dev.kvbench.internal.meter;

import org.jspecify.annotations.NullMarked;
