/** Chooses the origin of a scenario's work, so that nothing that runs it knows one by name. */
@NullMarked
package dev.kvbench.internal.origin;

import org.jspecify.annotations.NullMarked;
