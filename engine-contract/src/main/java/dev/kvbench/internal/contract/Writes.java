package dev.kvbench.internal.contract;

import dev.kvbench.api.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A batch, and its effect on a map. */
final class Writes {
  private final Batch batch = new Batch();
  private final List<Consumer<Map<byte[], byte[]>>> effects = new ArrayList<>();

  Writes put(byte[] key, byte[] value) {
    batch.put(key, value);
    effects.add(model -> model.put(key, value));
    return this;
  }

  Writes delete(byte[] key) {
    batch.delete(key);
    effects.add(model -> model.remove(key));
    return this;
  }

  Writes merge(byte[] key, byte[] operand) {
    batch.merge(key, operand);
    effects.add(model -> model.merge(key, operand, Data::join));
    return this;
  }

  Batch batch() {
    return batch;
  }

  void applyTo(Map<byte[], byte[]> model) {
    effects.forEach(effect -> effect.accept(model));
  }
}
