package dev.kvbench.internal.trace;

import dev.kvbench.api.internal.Tap;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Path;

/** Records the stores of {@code KvStore}. */
public final class StoreTap implements Tap {
  /** Called by the service loader. */
  public StoreTap() {}

  @Override
  public Recording start(String options, EngineStore store, Path directory) {
    Recorder recorder = Recorder.shared(options);
    if (recorder == null || !recorder.active()) {
      return Recording.NONE;
    }
    RecordedStore recorded = new RecordedStore(recorder, directory);
    recorded.keepWhatItHolds(store);
    return recorded;
  }
}
