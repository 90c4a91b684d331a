package dev.kvbench.internal.process;

import java.io.IOException;
import java.io.Serializable;

/** Work for a child process, which gives a result of type {@code R}. */
public interface Job<R extends Serializable> extends Serializable {
  /** Does the work, in the child. */
  R run(Link link) throws IOException;
}
