/** What the operating system knows about the machine and a process. */
@NullMarked
package dev.kvbench.internal.machine;

import org.jspecify.annotations.NullMarked;
