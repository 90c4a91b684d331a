/** Adds calls of the hooks to rocksdbjni's classes as they are loaded. */
@NullMarked
package dev.kvbench.agent.internal.weave;

import org.jspecify.annotations.NullMarked;
