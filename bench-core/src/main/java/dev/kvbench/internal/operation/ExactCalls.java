package dev.kvbench.internal.operation;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.source.ExactSource;

/** The calls of a source that itself says where each batch and each multi-get ends. */
final class ExactCalls {
  private ExactCalls() {}

  /** Returns a write that goes alone, unless it is joined to the one before or after it. */
  static Call write(Desk desk, ExactSource source, Batches batches, Operation operation) {
    Call alone = new Write(desk, operation);
    if (desk.phase().batchSize() == 1) {
      return alone;
    }
    Call batched = batches.of(operation);
    return new Call() {
      @Override
      public void run(Bytes key) {
        if (source.joined()) {
          batched.run(key);
        } else if (batches.isEmpty()) {
          alone.run(key);
        } else {
          batched.run(key);
          batches.commit();
        }
      }

      @Override
      public void flush() {
        batches.commit();
      }
    };
  }

  static Call multiGet(Desk desk, ExactSource source) {
    Call collecting = new MultiGet(desk, Integer.MAX_VALUE);
    return key -> {
      collecting.run(key);
      if (!source.joined()) {
        collecting.flush();
      }
    };
  }
}
