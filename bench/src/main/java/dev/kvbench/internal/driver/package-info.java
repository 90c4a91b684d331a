/** From what a user asks for to a plan, and from that to results and reports. */
@NullMarked
package dev.kvbench.internal.driver;

import org.jspecify.annotations.NullMarked;
