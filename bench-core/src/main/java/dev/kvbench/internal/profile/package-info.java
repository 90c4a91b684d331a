/** Profiles of a measured process, by async-profiler. */
@NullMarked
package dev.kvbench.internal.profile;

import org.jspecify.annotations.NullMarked;
