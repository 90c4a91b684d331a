package dev.kvbench.internal.check;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.ValueMaker;
import dev.kvbench.internal.generate.ValuePool;
import dev.kvbench.internal.scenario.Dataset;
import org.jspecify.annotations.Nullable;

/**
 * The model's keys and values as bytes. Each use counts as progress, since a replay can be long.
 */
final class Truth {
  /** Hears of each row that the store must hold. The value is valid during the call. */
  interface RowVisitor {
    void visit(long id, Bytes value);
  }

  private final Model model;
  private final Keys keys;
  private final ValueMaker values;
  private final Runnable progress;

  Truth(Model model, Dataset data, long seed, Runnable progress) {
    this.model = model;
    this.keys = Keys.of(data);
    this.values = new ValueMaker(new ValuePool(data, seed));
    this.progress = progress;
  }

  Keys keys() {
    return keys;
  }

  /** Returns what the key with this index must hold, or null if it must be absent. */
  @Nullable Bytes valueAt(long index) {
    int state = model.get(index);
    return state == 0 ? null : valueOf(keys.id(index), state);
  }

  void forEach(RowVisitor visitor) {
    model.forEach(
        (index, state) -> {
          long id = keys.id(index);
          visitor.visit(id, valueOf(id, state));
        });
  }

  private Bytes valueOf(long id, int state) {
    progress.run();
    return values.merged(id, Model.version(state), Model.merges(state));
  }
}
