/** The host's side of {@code src/native/plugin/include/kvbench_plugin.h}. */
@NullMarked
package dev.kvbench.engine.plugin.internal;

import org.jspecify.annotations.NullMarked;
