/** Given the trials so far, which comes next. Nothing here runs one. */
@NullMarked
package dev.kvbench.internal.schedule;

import org.jspecify.annotations.NullMarked;
