/**
 * The operation loop, which the command line and JMH share. It allocates nothing and stores nothing
 * per operation, and reads the clock around the engine's call alone.
 */
@NullMarked
package dev.kvbench.internal.loop;

import org.jspecify.annotations.NullMarked;
