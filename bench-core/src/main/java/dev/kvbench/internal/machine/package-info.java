/** What the operating system knows about the machine, a process and a store's files. */
@NullMarked
package dev.kvbench.internal.machine;

import org.jspecify.annotations.NullMarked;
