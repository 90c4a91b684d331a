/** Opens a trace in any format, with one small reader for each. */
@NullMarked
package dev.kvbench.internal.formats;

import org.jspecify.annotations.NullMarked;
