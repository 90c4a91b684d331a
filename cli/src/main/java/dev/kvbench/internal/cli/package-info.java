/**
 * The command line. Progress goes to stderr and results to stdout; bad input is an {@link
 * java.lang.IllegalArgumentException}, which becomes one line and exit code 2.
 */
@NullMarked
package dev.kvbench.internal.cli;

import org.jspecify.annotations.NullMarked;
