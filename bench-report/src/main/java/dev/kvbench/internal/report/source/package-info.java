/** Reads stored results: kvbench's own, benchtool's, or several files as one run. */
@NullMarked
package dev.kvbench.internal.report.source;

import org.jspecify.annotations.NullMarked;
