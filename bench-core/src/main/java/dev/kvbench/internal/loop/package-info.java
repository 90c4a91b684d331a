/**
 * The operation loop, which the command line and JMH share. It executes and times, allocates
 * nothing per operation, and knows no generator and no checker.
 */
@NullMarked
package dev.kvbench.internal.loop;

import org.jspecify.annotations.NullMarked;
