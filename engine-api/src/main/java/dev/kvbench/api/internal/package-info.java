/** Shared by kvbench's own modules. Not for applications: it changes without notice. */
@NullMarked
package dev.kvbench.api.internal;

import org.jspecify.annotations.NullMarked;
