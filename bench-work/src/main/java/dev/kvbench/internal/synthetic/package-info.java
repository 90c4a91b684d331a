/** The source whose operations are generated from a scenario and a seed, with its checks. */
@NullMarked
package dev.kvbench.internal.synthetic;

import org.jspecify.annotations.NullMarked;
