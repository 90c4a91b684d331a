/** What surrounds a process in which a contender's store is opened. */
@NullMarked
package dev.kvbench.internal.launch;

import org.jspecify.annotations.NullMarked;
