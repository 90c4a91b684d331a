/** What a trace holds, whatever format it comes in. */
@NullMarked
package dev.kvbench.internal.trace;

import org.jspecify.annotations.NullMarked;
