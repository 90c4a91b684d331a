/**
 * Runs jobs in other JVMs, so that an engine can crash or hang without taking the run with it.
 * Commands go to a child's standard input, and it answers in marked lines among its other output.
 */
@NullMarked
package dev.kvbench.internal.process;

import org.jspecify.annotations.NullMarked;
