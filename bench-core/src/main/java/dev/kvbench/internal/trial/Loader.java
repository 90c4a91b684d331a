package dev.kvbench.internal.trial;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.loop.Crew;
import dev.kvbench.internal.loop.Stage;
import dev.kvbench.internal.scenario.Prepare;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.Origin;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Fills a store with a scenario's load and prepares it. */
public final class Loader {
  private Loader() {}

  /** Loads the store, if the scenario has a load, and tells {@code watch} how to follow that. */
  public static void load(KvStore store, Origin origin, Consumer<LongSupplier> watch) {
    Scenario scenario = origin.scenario();
    if (scenario.load() == null) {
      return;
    }
    Crew crew = Crew.ready(Stage.of(store, origin.load(store.info()), 0));
    watch.accept(crew::completed);
    crew.run();
    if (scenario.prepare() == Prepare.COMPACT) {
      store.compact();
    }
    if (scenario.prepare() != Prepare.NONE) {
      store.settle();
    }
  }
}
