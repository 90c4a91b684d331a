/** The hooks. They are loaded once for each rocksdbjni, and link to its classes. */
@NullMarked
package dev.kvbench.agent.internal.rocks;

import org.jspecify.annotations.NullMarked;
