/** The one class of the agent that an application's class path gets. */
@NullMarked
package dev.kvbench.agent.internal.boot;

import org.jspecify.annotations.NullMarked;
