/**
 * The seam between the work and the loop. A source gives one thread its operations and says which
 * answers are right, without allocating; the loop only executes and times.
 */
@NullMarked
package dev.kvbench.internal.source;

import org.jspecify.annotations.NullMarked;
