package dev.kvbench.internal.source;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.scenario.Operation;
import org.jspecify.annotations.Nullable;

/** One thread's operations. Bytes that it returns are valid until the next operation. */
public interface Source extends AutoCloseable {
  /** Returns how many operations the thread does unless its time runs out. */
  long operations();

  /** Returns when the operations are due, or null if each follows the last at once. */
  @Nullable Pace pace();

  /** Moves to the next operation. The methods below give its arguments. */
  Operation next();

  /** Returns the key to read or write, the target of a seek, a prefix, or the start of a range. */
  Bytes key();

  /** Returns the value of a put, or the operand of a merge. */
  Bytes value();

  /** Returns the key before which a scan or a range delete ends; empty if it has no end. */
  Bytes to();

  /** Returns the most rows to read. */
  long rows();

  /** Returns the accounts and amounts of a transfer. */
  Transfer transfer();

  /** Returns the judge of this thread's answers, which is the same for every operation. */
  Answers answers();

  /** Says that the thread has finished every operation that it took. */
  @Override
  void close();
}
