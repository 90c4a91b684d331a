/** The formats that a report is written in. */
@NullMarked
package dev.kvbench.internal.report.render;

import org.jspecify.annotations.NullMarked;
