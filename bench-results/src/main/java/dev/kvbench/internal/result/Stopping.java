package dev.kvbench.internal.result;

import dev.kvbench.api.internal.Names;

/** What can choose a run's repeats beyond its least. Results have the name. */
public enum Stopping {
  /** Each scenario stopped once its intervals were narrow enough. */
  PRECISION,
  /** The time went to the scenarios with most noise, or to those nearest to a gate's limit. */
  BUDGET;

  @Override
  public String toString() {
    return Names.of(this);
  }
}
