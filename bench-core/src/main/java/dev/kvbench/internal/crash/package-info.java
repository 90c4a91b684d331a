/** The durability test: kill a writer in mid-write, reopen its store, and count what is missing. */
@NullMarked
package dev.kvbench.internal.crash;

import org.jspecify.annotations.NullMarked;
