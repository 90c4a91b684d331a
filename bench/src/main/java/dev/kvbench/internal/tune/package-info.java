/** The search for each engine's best settings, and the run that confirms them. */
@NullMarked
package dev.kvbench.internal.tune;

import org.jspecify.annotations.NullMarked;
